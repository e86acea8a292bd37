import { Room } from "./support/room.js";

const NAMES = ["Null Pointer", "Bit Flipper", "Off By One", "Rubber Duck", "Merge Conflict"];
/** Each clue that is played, its answer, and the seats that know it, quickest first. */
const PLAYED = [
  [0, "Python", [0, 1, 2, 3, 4]],
  [1, "JavaScript", [1, 0, 3]],
  [10, "ls", [2, 0, 4]],
  [20, "404", [4, 3, 2, 1]],
  [25, "moth", [3, 0]],
  [17, "heap", [0, 1]],
  [7, "Grace Hopper", [2, 0]],
];

/** The built-in board, a few clues into a game. */
export async function shootBoard(server, visit, shoot) {
  const room = await Room.create(server, { mode: "board" });
  for (const name of NAMES) await room.addBot(name);
  for (const [clue, text, seats] of PLAYED) {
    await room.goTo("board");
    await room.control("pick", { clue });
    await room.host.until(() => room.view.type === "question");
    for (const seat of seats) await room.bots[seat].answer({ text });
    await room.goTo("reveal");
  }
  await room.goTo("board");
  const screen = await visit(`#/screen/${room.code}`);
  await screen.page.locator(".leaders .picks").waitFor();
  await screen.page.keyboard.press("Shift");
  await screen.page.evaluate(() => document.fonts.ready);
  await shoot(screen, "board-screen.png");
  room.close();
}
