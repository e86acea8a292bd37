import { expect, test } from "vitest";
import { useHall } from "./support/hall.js";

const hall = useHall({ questionSeconds: 4 });

test("running out of time costs a life and shows the right answer", async () => {
  const player = await hall.visit();
  const { answers, right } = await player.start();
  await player.page.locator(".countdown.urgent").waitFor();
  expect(await player.verdict.textContent()).toContain(
    `Time’s up! The answer is ${answers[right]}`,
  );
  expect(await player.status()).toEqual({ score: 0, lives: 1 });
});

test("a phone whose clock is five minutes fast counts down with the server", async () => {
  const FAST_BY = 300_000;
  let deadline;
  const player = await hall.visit({
    async prepare(page) {
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => {
          deadline ??= JSON.parse(payload).deadline;
        }),
      );
      await page.addInitScript((fastBy) => {
        const TrueDate = Date;
        window.Date = class extends TrueDate {
          constructor(...parts) {
            super(...(parts.length ? parts : [TrueDate.now() + fastBy]));
          }
          static now = () => TrueDate.now() + fastBy;
        };
        // When each number first showed, by the true clock, which the server shares.
        window.shownAt = {};
        new MutationObserver(() => {
          const seconds = document.querySelector("[role=timer]")?.textContent;
          if (seconds) window.shownAt[seconds] ??= TrueDate.now();
        }).observe(document, { childList: true, subtree: true, characterData: true });
      }, FAST_BY);
    },
  });
  await player.start();
  await player.verdict.waitFor();

  const shownAt = await player.page.evaluate(() => window.shownAt);
  const lateness = [3, 2, 1]
    .filter((n) => n in shownAt)
    .map((n) => shownAt[n] - (deadline - n * 1000));
  // A busy machine can only delay a number, so the promptest one shows the clock's own error.
  expect(Math.abs(Math.min(...lateness))).toBeLessThan(250);
});
