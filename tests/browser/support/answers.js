import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";

const BUILT_IN = new URL("../../../seed/data/games.csv", import.meta.url);

/** Returns a function that finds a question's right answer in a catalogue's CSV text. */
export function answerKey(catalogue = readFileSync(BUILT_IN, "utf8")) {
  const facts = new Set(
    parse(catalogue, { columns: true }).flatMap(({ name, year, designers }) =>
      [year, ...designers.split("|")].flatMap((fact) => [`${name}\n${fact}`, `${fact}\n${name}`]),
    ),
  );
  return ({ subject, answers }) => {
    const right = answers.findIndex((answer) => facts.has(`${subject}\n${answer}`));
    if (right < 0) throw new Error(`None of ${answers.join(", ")} goes with ${subject}.`);
    return right;
  };
}
