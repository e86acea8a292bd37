import { PHONE } from "./support/browser.js";
import { Room } from "./support/room.js";
import { ADMIN_KEY } from "./support/server.js";
import { enrol, learn, Participant, QUIZ_KEY, reply } from "./support/study.js";

const PLACES = ["ready", "quiz", "ready", "tutorial", "ready", "instructions", "ready", "ready"];

/** The console with one session playing and one preparing, and a participant's decision. */
export async function shootStudy(server, visit, shoot) {
  const toml = 'title = "Wages, first wave"\nseed = "pictures"\ngame.timeouts_to_drop = 9';
  const room = await Room.create(server, { mode: "study", toml });
  const page = await visit(`#/study/${room.code}?mid=5f3c9a01&group=US`, PHONE);
  const person = new Participant(page.page);
  await person.press("I agree");
  await person.reaches("Please wait");
  const bots = [];
  for (let number = 1; number < 29; number++) {
    bots.push(await enrol(room, (0x5f3c9a01 + number * 0x1357bd).toString(16), number % 2));
  }
  await room.control("startSession", { size: 16, groups: ["US", "India"] });
  await room.control("startSession", { size: 8, groups: ["India", "US"] });
  for (const bot of bots.slice(0, 15)) await learn(bot, "ready");
  for (const [index, place] of PLACES.entries()) await learn(bots[15 + index], place);

  for (const button of ["Proceed", "Go to"]) await person.press(button);
  for (const [screen, points] of QUIZ_KEY.entries()) {
    await person.sees(`Page ${screen + 1}`);
    await person.answerQuiz(points);
  }
  for (const button of [/^Reject/, "Continue", /^No offer/, "Continue"]) await person.press(button);
  await person.reaches("You are ready");
  await person.page.mouse.move(0, 0);
  const host = await visit(`#/host/${room.id}?key=${ADMIN_KEY}`, { width: 1280, height: 800 });
  await host.sees("Session 2");

  await room.control("startGame", { session: 1 });
  await person.timer.waitFor();
  for (const bot of bots.slice(0, 8).filter(({ view }) => view.you.study.prompt)) {
    await reply(bot, { choice: bot.view.you.study.prompt.options.length - 1 });
  }
  await shoot(person, "study-participant.png");
  await host.page.locator(".host-seats").getByText("In the game").first().waitFor();
  await shoot(host, "study-console.png");
  room.close();
}
