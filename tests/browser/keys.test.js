import { expect, test } from "vitest";
import { LAPTOP } from "./support/browser.js";
import { HostConsole } from "./support/console.js";
import { packOf, sums } from "./support/pack.js";
import { useQuizHall } from "./support/quiz.js";
import { openScoreboard } from "./support/scores.js";

const hall = useQuizHall();

test("Space and Enter on the start screen's controls start no run", async () => {
  const sent = [];
  const { page, timer } = await hall.visit({
    prepare: (page) =>
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).type)),
      ),
  });
  await page.getByRole("button", { name: "Sound" }).click();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Sound", pressed: true }).waitFor();
  for (const key of ["Space", "Enter"]) {
    await page.getByRole("combobox").press(key);
    await page.keyboard.press("Escape");
  }
  expect([await timer.count(), sent.includes("start")]).toEqual([0, false]);

  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("Space");
  await timer.waitFor();
});

test("on the console Space presses the big button after a click, and what Tab has reached", async () => {
  const room = await hall.room({ pack: packOf(...sums(2)) });
  await room.addBot("Ada");
  await room.nextQuestion();
  const host = await HostConsole.open(hall, room, { viewport: LAPTOP });
  const { keyboard } = host.page;
  const space = async (bigButton) => {
    await host.page.getByRole("button", { name: bigButton, disabled: false }).waitFor();
    await keyboard.press("Space");
  };

  await host.press("+15 s");
  await space("Reveal the answer");
  const tick = host.page.getByRole("checkbox").first();
  await tick.click();
  await space("Show standings");
  expect(await tick.isChecked()).toBe(true);

  // A dialog keeps the keys, and gives the focus back to the button that was clicked.
  await host.seat("Ada");
  await host.dialog.getByRole("heading").click();
  await space("Ask question 2");
  await keyboard.press("ArrowRight");
  await keyboard.press("Escape");
  await host.dialog.waitFor({ state: "detached" });
  await space("Ask question 2");
  await host.button("Reveal the answer").waitFor();

  await host.press("Pause");
  await host.button("Resume").waitFor();
  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  await space("Reveal the answer");
  await host.button("Pause").waitFor();
  expect(room.view).toMatchObject({ type: "question", number: 2 });
});

test("Space reveals a scoreboard's places, and types a space in its grid", async () => {
  const room = await openScoreboard(hall.server, "Team,R1\nOwls,1\nBats,2\nCats,3\n");
  const host = await HostConsole.open(hall, room, { viewport: LAPTOP });
  await host.press("Hold back the table");
  await host.page.getByLabel("Add a team").pressSequentially("Red Lions\n");
  await host.press("Add a round");
  await host.page.getByRole("button", { name: "Reveal place 4", disabled: false }).waitFor();
  await host.page.keyboard.press("Space");
  await host.sees("Next: Owls");
  expect(await host.page.getByLabel(/^Red Lions, round/).count()).toBe(2);
});
