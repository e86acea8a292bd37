import { expect, test } from "vitest";
import { gapsOf, retype } from "../src/packs/question";
import { keyOf, packOf, rowsOf } from "../src/packs/upload/rows";

const TRUTHS = ["True", "False"];
const choice = { text: "?", seconds: 9, type: "choice", choices: ["1912", "x"], correct: [0] };

test.each([
  [choice, "text", { accepted: ["1912"] }],
  [choice, "year", { answer: 1912 }],
  [{ ...choice, choices: ["2.5", "x"] }, "number", { answer: 2.5, tolerance: 0 }],
  [{ ...choice, choices: ["false", "true"] }, "trueFalse", { answer: false }],
  [
    { text: "?", seconds: 9, type: "trueFalse", answer: false },
    "choice",
    { choices: TRUTHS, correct: [1], all: false },
  ],
])("%j as %s keeps its answer", (question, type, key) => {
  expect(retype(question, type, TRUTHS)).toEqual({ text: "?", seconds: 9, type, ...key });
});

test("a year or number that nobody gave cannot be played", () => {
  const wordy = { ...choice, correct: [1] };
  expect(gapsOf(retype(wordy, "year", TRUTHS))).toEqual([["correct", "noYear"]]);
  expect(gapsOf(retype(wordy, "number", TRUTHS))).toEqual([["correct", "noNumber"]]);
});

test("mended rows return to their places, in rounds that may not have loaded", () => {
  const bad = (row, draft) => ({
    row,
    draft: draft && { question: { text: `bad ${row}` }, ...draft },
  });
  const read = {
    pack: { rounds: [{ title: "Two", questions: [{ text: "a" }, { text: "b" }] }] },
    problems: [
      bad(1, { round: 0, position: 0, missingRound: "One" }),
      bad(2, { round: 0, position: 0, missingRound: "One" }),
      bad(4, { round: 0, position: 1 }),
      bad(6, { round: 0, position: 2 }),
      bad(7),
      bad(8, { round: 1, position: 0, missingRound: "" }),
    ],
  };
  const mends = Object.fromEntries(
    read.problems
      .filter(({ draft }) => draft)
      .map((problem) => [keyOf(problem), { ...problem.draft, leftOut: problem.row === 6 }]),
  );
  const outline = (mends) =>
    packOf(read, rowsOf(read), mends).rounds.map(({ title, questions }) => [
      title,
      ...questions.map(({ text }) => text),
    ]);
  expect(outline({})).toEqual([["Two", "a", "b"]]);
  expect(outline(mends)).toEqual([
    ["One", "bad 1", "bad 2"],
    ["Two", "a", "bad 4", "b"],
    [undefined, "bad 8"],
  ]);
});
