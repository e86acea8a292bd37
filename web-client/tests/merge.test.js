import { describe, expect, test } from "vitest";
import { toPack } from "../src/packs/draft";
import { changeQuestion, nudge, putCard, remove } from "../src/packs/edits";
import { identify } from "../src/packs/sync/identify";
import { merge } from "../src/packs/sync/merge";

const ask = (text, more) => ({ text, type: "text", accepted: [text[0].toUpperCase()], ...more });
/** `"One: a b / c"` is two rounds. A question's answer is its first letter. */
const pack = (outline, more) => ({
  ...more,
  rounds: outline.split("/").map((round) => {
    const [texts, title] = round.split(":").reverse();
    return { title: title?.trim(), questions: (texts.match(/\S+/g) ?? []).map((one) => ask(one)) };
  }),
});
const outline = ({ rounds }) =>
  rounds
    .map(({ title, cards }) =>
      [...(title ? [`${title}:`] : []), ...cards.map((card) => card.question.text)].join(" "),
    )
    .join(" / ");

function merged(was, mine, theirs) {
  const base = identify(was);
  const { draft, clashes } = merge(base, identify(mine, base), identify(theirs, base));
  return { draft, pack: toPack(draft), clashes: clashes.map(({ kind }) => kind) };
}

test.each([
  ["edits to different questions", "a b c", "a1 b c", "a b c1", "a1 b c1"],
  ["the same edit twice", "a b", "a1 b", "a1 b", "a1 b"],
  ["additions at one place", "a b", "a x b", "a y b", "a x y b"],
  ["the same addition twice", "a b", "a b x", "a b x", "a b x"],
  ["the same new round twice", "a", "a / Two: x", "a / Two: x", "a / Two: x"],
  ["a deletion and an edit elsewhere", "a b c", "a c", "a b c1", "a c1"],
  ["the same deletion twice", "a b", "a", "a", "a"],
  ["my order and their edit", "a b c", "c a b", "a b1 c", "c a b1"],
  ["their order and my addition", "a b c", "a x b c", "c b a", "c b a x"],
  ["my move between rounds and their edit", "a b / c d", "a / b c d", "a b1 / c d", "a / b1 c d"],
  ["their move between rounds and my edit", "a b / c d", "a b1 / c d", "a / c d b", "a / c d b1"],
  ["moves to different rounds", "a b / c / d", "a / c b / d", "a / c / d b", "a / c b / d"],
  ["a new name and a new question", "One: a b", "Uno: a b", "One: a b x", "Uno: a b x"],
  [
    "rounds in a new order",
    "One: a / Two: b",
    "One: a1 / Two: b",
    "Two: b / One: a",
    "Two: b / One: a1",
  ],
  ["a deleted round", "One: a / Two: b", "One: a", "One: a1 / Two: b", "One: a1"],
  ["one of two twins edited", "a a b", "a a b1", "a a1 b", "a a1 b1"],
])("%s merge without a word", (_, was, mine, theirs, expected) => {
  const { draft, clashes } = merged(pack(was), pack(mine), pack(theirs));
  expect([outline(draft), clashes]).toEqual([expected, []]);
});

test.each([
  ["two wordings", "a b", "a1 b", "a2 b", "a1 a2 b", ["bothKept"]],
  ["my edit of what they deleted", "a b", "a b1", "a", "a b1", ["notDeleted"]],
  ["their edit of what I deleted", "a b", "b", "a1 b", "a1 b", ["notDeleted"]],
  [
    "an addition to a deleted round",
    "One: a / Two: b",
    "One: a / Two: b x",
    "One: a",
    "One: a / Two: x",
    ["notDeleted"],
  ],
  ["two names for a round", "One: a", "Uno: a", "Eins: a", "Uno / Eins: a", ["title"]],
  ["two orders", "a b c", "b a c", "a c b", "b a c", ["order"]],
])("%s are kept and told", (_, was, mine, theirs, expected, told) => {
  const { draft, clashes } = merged(pack(was), pack(mine), pack(theirs));
  expect([outline(draft), clashes]).toEqual([expected, told]);
});

describe("within one question", () => {
  const only = (question) => ({ rounds: [{ questions: [question] }] });
  const choice = { text: "?", type: "choice", choices: ["x", "y"], correct: [0], all: false };
  const both = (mine, theirs, was = choice) =>
    merged(only(was), only({ ...was, ...mine }), only({ ...was, ...theirs })).pack.rounds[0]
      .questions;

  test("different fields merge, and so does taking one away", () => {
    const was = { ...choice, category: "Old" };
    expect(both({ seconds: 5, category: undefined }, { correct: [1] }, was)).toEqual([
      { ...choice, seconds: 5, correct: [1] },
    ]);
  });

  test("a right mark is never put on the other side's choices", () => {
    expect(both({ choices: ["z", "x", "y"], correct: [1] }, { correct: [1] })).toEqual([
      { ...choice, choices: ["z", "x", "y"], correct: [1] },
      { ...choice, correct: [1] },
    ]);
  });
});

test("both titles and both versions of an award are kept", () => {
  const side = (title) => pack("a", { title, experts: [{ category: "Sea", title }] });
  const { pack: result, clashes } = merged(side("Old"), side("Mine"), side("Theirs"));
  expect(result.title).toBe("Mine / Theirs");
  expect(result.experts.map(({ title }) => title)).toEqual(["Mine", "Theirs"]);
  expect(clashes).toEqual(["title", "experts"]);
});

test("whatever two sides do, every text that either typed is there once", () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const cardsOf = (draft) => draft.rounds.flatMap((round) => round.cards);
  const textsOf = (draft) => cardsOf(draft).map((card) => card.question.text);
  for (let run = 0; run < 200; run++) {
    const base = identify(pack("One: a b c / d e / Three: f g h"));
    const [mine, theirs] = ["m", "t"].map((side) => {
      let draft = base;
      for (let step = 0; step < 4; step++) {
        const [text, round] = [side + step, draft.rounds[below(draft.rounds.length)]];
        const { id } = cardsOf(draft)[below(cardsOf(draft).length)] ?? round;
        const edits = [
          changeQuestion(id, (question) => ({ ...question, text })),
          putCard({ id: text, question: ask(text) }, round, below(3)),
          nudge(id, below(2) ? 1 : -1),
          nudge(round.id, 1),
          remove(draft.rounds.length > 1 && below(3) === 0 ? round.id : id),
        ];
        draft = edits[below(edits.length)](draft);
      }
      return draft;
    });
    const result = textsOf(merge(base, mine, identify(toPack(theirs), base)).draft);
    const typed = [...textsOf(mine), ...textsOf(theirs)].filter((text) => text.length > 1);
    const spared = textsOf(mine).filter((text) => textsOf(theirs).includes(text));
    expect(result).toEqual(expect.arrayContaining([...typed, ...spared]));
    expect(new Set(result).size).toBe(result.length);
  }
});
