import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LAPTOP } from "./support/browser.js";
import { openCalc } from "./support/calc.js";
import { useHall } from "./support/hall.js";
import { wallRows } from "./support/scores.js";
import { Server } from "./support/server.js";

const hall = useHall();

const SHEET = [
  ["Team", "Music", "Film", "Total"],
  ["Owls", 9, "", "=SUM(B2:C2)"],
  ["Bats", 7.5, "", "=SUM(B3:C3)"],
  ["", "", "", ""],
];
const CELLS = Object.fromEntries(
  SHEET.flatMap((row, top) => row.map((text, left) => [`${"ABCD"[left]}${top + 1}`, text])),
);

test("the wall follows each save of a spreadsheet that stays open in LibreOffice", {
  timeout: 240_000,
}, async () => {
  const calc = await openCalc();
  for (const ending of ["csv", "ods", "xlsx"]) {
    await calc.type(CELLS);
    const scoreFile = await calc.saveAs(ending);
    const lock = join(dirname(scoreFile), `.~lock.Friday.${ending}#`);
    const server = await Server.start({ scoreFile });
    onTestFinished(() => server.dispose());

    const totals = new Set();
    const noteTotals = ({ payload }) => {
      const { teams } = JSON.parse(payload);
      if (teams) totals.add(teams.map(({ name, total }) => `${name} ${total}`).join(", "));
    };
    const { page } = await hall.visit({
      url: server.url,
      path: "#/scores/red-lion",
      viewport: LAPTOP,
      prepare: (page) => page.on("websocket", (socket) => socket.on("framereceived", noteTotals)),
    });
    const shows = (...rows) => expect.poll(() => wallRows(page), { message: ending }).toEqual(rows);
    await shows("first 1 Owls 9 9 –", "second 2 Bats 7.5 7.5 –");

    await calc.type({ C2: 1, C3: "=2*4" });
    await calc.save();
    await shows("first 1 Bats 15.5 7.5 8", "second 2 Owls 10 9 1");
    // The file keeps its length, and is saved twice in a row.
    await calc.type({ C2: 7 });
    await calc.save();
    await calc.save();
    await shows("first 1 Owls 16 9 7", "second 2 Bats 15.5 7.5 8");
    await calc.type({ A4: "Cats", C4: 20, D4: "=SUM(B4:C4)" });
    await calc.save();
    await shows("first 1 Cats 20 – 20", "second 2 Owls 16 9 7", "third 3 Bats 15.5 7.5 8");

    expect(existsSync(lock), lock).toBe(true);
    // No half-written state reached the wall.
    expect([...totals]).toEqual([
      "Owls 9, Bats 7.5",
      "Bats 15.5, Owls 10",
      "Owls 16, Bats 15.5",
      "Cats 20, Owls 16, Bats 15.5",
    ]);
    expect(server.output).not.toMatch(/damaged|half-written|missing/);
  }
});
