// Makes the pictures in docs/images from a real game: `npm run screenshots`.
import { writeFile } from "node:fs/promises";
import UPNG from "upng-js";
import { answerKey } from "./support/answers.js";
import { playBot } from "./support/bot.js";
import { LAPTOP, launchBrowser, VENUE_HOST } from "./support/browser.js";
import { Player } from "./support/player.js";
import { Server } from "./support/server.js";

const FINISHED = {
  "Meeple Magnet": 42,
  "Wood 4 Sheep": 37,
  "Dice Goblin": 31,
  "Pawn Solo": 28,
  "Rules Lawyer": 28,
  "Hex Appeal": 22,
  "Cube Pusher": 19,
  "Longest Road": 15,
  "Table Flipper": 12,
  "Rook Rookie": 9,
};
const PLAYING = {
  "Tile Style": 17,
  "Lucky Seven": 11,
  "Top Deck": 8,
  "Roll Model": 5,
  "Snake Eyes": 2,
};

const key = answerKey();
const server = await Server.start();
const browser = await launchBrowser();

async function visit(path) {
  const page = await browser.newPage({ viewport: LAPTOP, reducedMotion: "reduce" });
  await page.goto(`http://${VENUE_HOST}:${server.port}/${path}`);
  return new Player(page, key);
}

/** Saves the page with a palette of 256 colours, which makes the file a fraction of the size. */
async function shoot({ page }, name) {
  const image = UPNG.decode(await page.screenshot());
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256);
  await writeFile(new URL(`../../docs/images/${name}`, import.meta.url), Buffer.from(small));
}

const playAll = (scores, lives) =>
  Promise.all(
    Object.entries(scores).map(([name, score]) =>
      playBot(server, key, { name, score, lives: lives(score) }),
    ),
  );

try {
  await playAll(FINISHED, () => 0);
  await playAll(PLAYING, (score) => 1 + (score % 2));
  const wall = await visit("#/leaderboard");
  await wall.sees("Snake Eyes");
  await shoot(wall, "leaderboard.png");

  const player = await visit("");
  let question = await player.start();
  for (let score = 0; score < 4 || !/^\D{5,16}$/.test(question.subject); score++) {
    await player.answer("right");
    await player.next();
    question = await player.question();
  }
  await player.page.getByRole("timer", { name: "7 seconds left" }).waitFor();
  await shoot(player, "arcade.png");
} finally {
  await browser.close();
  await server.dispose();
}
