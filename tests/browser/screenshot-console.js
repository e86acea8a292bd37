import { packOf, QUESTIONS } from "./support/pack.js";
import { Room } from "./support/room.js";
import { ADMIN_KEY } from "./support/server.js";

const TYPED = {
  "Quizzly Bear": "Reykjavik",
  "Trivia Newton": "reykjavík",
  "Smarty Pints": "Rekiawik",
  "Guess Goblin": "Oslo",
  "Owl Capone": "Reykjavik",
  "Fact Hunter": "Oslo",
};

/** The console as a typed question is revealed, with answers to accept or reject. */
export async function shootConsole(server, visit, shoot) {
  const pack = packOf(QUESTIONS.text, QUESTIONS.year, QUESTIONS.trueFalse);
  const room = await Room.create(server, {
    title: "The Thursday Quiz",
    pack,
    seconds: 20,
    speed: true,
  });
  for (const name of Object.keys(TYPED)) await room.addBot(name);
  const host = await visit(`#/host/${room.id}?key=${ADMIN_KEY}`);
  await room.nextQuestion();
  for (const [seat, text] of Object.values(TYPED).entries()) {
    await host.page.waitForTimeout(400);
    await room.bots[seat].answer({ text });
  }
  await host.sees("Rekiawik");
  await host.page.waitForTimeout(1000);
  await shoot(host, "quiz-console.png");
  room.close();
}
