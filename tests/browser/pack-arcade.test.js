import { expect, test } from "vitest";
import { useHall } from "./support/hall.js";
import { axeViolations, overflow } from "./support/inspect.js";
import { askLibrary, Librarian } from "./support/library.js";

const hall = useHall();

const DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=";
const wrong = (count) => Array.from({ length: count }, (_, at) => `Decoy ${at + 1}`);
const choice = (text, decoys, more) => ({
  text,
  type: "choice",
  choices: [...wrong(decoys), "This one"],
  correct: [decoys],
  ...more,
});
const PACK = {
  title: "Dots <i>and</i> decoys",
  rounds: [
    {
      questions: [
        choice("Of two?", 1),
        choice("Of eight?", 7, { picture: DOT, pictureText: "A red dot" }),
      ],
    },
  ],
};

test("a pack is opened as an arcade, with its own leaderboard and personal best", async () => {
  await askLibrary(hall.server, "POST", "", { pack: PACK });
  const host = await Librarian.visit(hall, "#/packs");
  await host.press("Arcade", host.card(PACK.title));
  await host.sees("Playing reveals the answers");
  await host.page.getByRole("switch").click();
  const { hash } = new URL(await host.field("Link to the arcade").inputValue());
  expect(await axeViolations(host.page)).toEqual([]);

  const player = await hall.visit({ path: hash });
  const { page } = player;
  await page.getByRole("heading", { name: PACK.title }).waitFor();
  await player.button("Start").click();
  const counts = [];
  while (counts.length < 2) {
    await player.timer.waitFor();
    const answers = await page.locator(".tile-text").allTextContents();
    counts.push(answers.length);
    if (answers.length === 8) {
      const picture = page.getByRole("img", { name: "A red dot" });
      await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1);
      expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    }
    await page.keyboard.press(String(answers.indexOf("This one") + 1));
    await player.sees("Right!");
    await player.next();
  }
  expect(counts.sort()).toEqual([2, 8]);
  await player.sees("New personal best!");
  await player.sign("Ada");
  await expect.poll(() => player.rows("All time")).toEqual([[1, "Ada", 2]]);
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await player.sees(PACK.title);
  await expect.poll(() => player.rows("All time")).toEqual([[1, "Ada", 2]]);

  await page.goto(`${hall.server.url}#/`);
  await player.sees("How well do you know your board games?");
  expect(await page.getByText(/Your best|High score/).count()).toBe(0);

  await host.page.getByRole("switch").click();
  await host.field("Link to the arcade").waitFor({ state: "detached" });
  const latecomer = await hall.visit({ path: hash, expected: /404/ });
  await latecomer.sees("This arcade is not open.");
  expect(await latecomer.button("Start").count()).toBe(0);
});
