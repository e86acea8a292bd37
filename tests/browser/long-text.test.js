import { expect, test } from "vitest";
import { SMALL_PHONE } from "./support/browser.js";
import { useHall } from "./support/hall.js";
import { obscuredText, overflow } from "./support/inspect.js";

/** Nonsense of exactly `length` letters and spaces, in which no word is shared or short. */
function words(seed, length) {
  let state = seed * 7919;
  const letter = (letters) => {
    state = (state * 48_271) % 2_147_483_647;
    return letters[state % letters.length];
  };
  return Array.from({ length }, (_, at) => {
    if (at % 41 === 9 || at % 41 === 40) return " ";
    return letter(at % 2 ? "aeiou" : "bdgkmnprw");
  }).join("");
}

const games = Array.from({ length: 16 }, (_, game) =>
  [game + 1, words(game + 1, 200), 1950 + game * 4, words(game + 101, 100)].join(","),
);
const hall = useHall({ catalogue: ["id,name,year,designers", ...games].join("\n") });

test("200 characters at 320 px and 200% text hide nothing, and verdicts need no colour", async () => {
  const player = await hall.visit({ viewport: SMALL_PHONE });
  const { page } = player;
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "200%";
  });
  const expectAllInSight = async () => {
    expect((await overflow(page)).x).toBe(0);
    expect(await obscuredText(page)).toEqual([]);
  };
  await player.sees("Start");
  await expectAllInSight();

  // Play on until both a question and a set of answers have been of the longest.
  const seen = new Set();
  let question = await player.start();
  while (seen.size < 2) {
    if (question.subject.length === 200) seen.add("question");
    if (question.answers[0].length === 200) seen.add("answers");
    await expectAllInSight();
    await player.answer("right");
    await player.next();
    question = await player.question();
  }

  await player.tiles.nth(question.wrong).click();
  await player.sees("Wrong!");
  await expectAllInSight();
  const marks = [];
  for (const [place, remark] of [
    [question.right, "right answer"],
    [question.wrong, "your answer, wrong"],
  ]) {
    const tile = player.button(`${question.answers[place]} (${remark})`);
    marks.push(await tile.locator(".icon path").getAttribute("d"));
  }
  expect(marks[0]).not.toBe(marks[1]);

  await player.next();
  await player.answer("wrong");
  await player.next();
  await player.nameField.waitFor();
  await expectAllInSight();
});
