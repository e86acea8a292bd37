import { beforeAll, expect, test } from "vitest";
import { stringsLoaded } from "../src/i18n/section";
import { breakdown, roundColumns } from "../src/room/breakdown";

beforeAll(() => stringsLoaded("en"));

const shown = (columns) => Object.fromEntries(columns.map(({ short, points }) => [short, points]));
const named = (...names) => names.map((short) => ({ short, title: short }));

test("points that belong to no round get a column, only where there are any", () => {
  const [ann, bob] = [1186, 986].map((score) => ({ score, rounds: [986] }));
  expect(shown(roundColumns([ann, bob]))).toEqual({ R1: [986, 986], "±": [200, undefined] });
  expect(shown(roundColumns([bob]))).toEqual({ R1: [986] });
  expect(roundColumns([{ score: 1186, rounds: [] }])).toEqual([]);
});

test("of too many rounds the earliest share a column, and those to come are left out", () => {
  const rows = [{ total: 15, rounds: [1, 2, 4, 8, null] }];
  expect(shown(breakdown(rows, named(..."abcde"), 3))).toEqual({ "1–2": [3], c: [4], d: [8] });
});

test("fractions leave no remainder, and an unplayed round stays empty", () => {
  const rows = [{ total: 0.3, rounds: [0.1, null, 0.2] }];
  expect(shown(breakdown(rows, named(..."abc")))).toEqual({ a: [0.1], b: [undefined], c: [0.2] });
});
