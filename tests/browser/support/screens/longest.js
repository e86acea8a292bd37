// The longest names and texts that the server takes. Those of a kind differ only at their ends.
import { choice, QUESTIONS } from "../pack.js";

const PROSE =
  "Marketing Department of the Worldwide Donaudampfschifffahrtsgesellschaft, where more members " +
  "wonder what comes tomorrow than remember what was yesterday. ";

/** Exactly `length` characters of prose, the last of which are `ending`. */
export function prose(length, ending = "") {
  const start = PROSE.repeat(Math.ceil(length / PROSE.length)).slice(0, length - ending.length);
  return start.replace(/ $/, "m") + ending;
}

export const letter = (index) => String.fromCharCode(65 + index);
export const title = (index = 0) => prose(100, ` ${letter(index)}`);
export const WIDEST_NAME = "W".repeat(24);
export const playerName = (index) => `Maximilian Wommelsdorf ${letter(index)}`;

const { picture } = QUESTIONS.picture;
const category = title(2);
const choices = (count, length) =>
  Array.from({ length: count }, (_, index) => prose(length, ` ${letter(index)}`));

/** Each with a right answer and a wrong one. */
export const ASKED = {
  picture: {
    question: choice(prose(140, "?"), choices(4, 24), [0], { picture, category }),
    answers: [{ choice: 0 }, { choice: 1 }],
  },
  longest: {
    question: choice(prose(1000, "?"), choices(8, 300), [0, 1], { all: true, picture, category }),
    answers: [{ choices: [0, 1] }, { choices: [2] }],
  },
  typed: {
    question: { type: "text", text: prose(200, "?"), accepted: [prose(200)], category },
    answers: [{ text: prose(200) }, { text: "Wrong, and at length. ".repeat(9) }],
  },
  number: {
    question: { type: "number", text: prose(70, "?"), answer: -123456789.125, tolerance: 0 },
    answers: [{ number: -123456789.125 }, { number: 987654321.5 }],
  },
};

const questions = Object.values(ASKED).map(({ question }) => question);
export const PACK = {
  title: title(),
  experts: [{ category, title: title(3), emoji: "🦜" }],
  rounds: [
    { title: title(0), questions: questions.slice(0, 3), breakAfter: true },
    { title: title(1), questions: questions.slice(3) },
  ],
};
