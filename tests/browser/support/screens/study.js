import { ADMIN_KEY } from "../server.js";
import { enrol, learn, Participant, QUIZ_KEY } from "../study.js";
import { showTabs } from "./devices.js";
import { title } from "./longest.js";

const TOML = `title = "${title()}"
game.decision_seconds = 900
game.result_seconds = 600
`;
const platformId = (ending) => ending.padStart(64, "5f3c9a01");

export async function study({ hall, open, show }) {
  const room = await hall.room({ mode: "study", toml: TOML });
  const phone = await open("phone", `#/study/${room.code}?mid=${platformId("a")}&group=US`);
  const person = new Participant(phone.page);
  const showPlace = (place) => show(place, phone, `.study-sheet[data-place=${place}]`, room);
  await showPlace("consent");
  await person.press("I agree");
  await showPlace("waiting");
  const partner = await enrol(room, platformId("b"), 1);
  const host = await open("console", `#/host/${room.id}?key=${ADMIN_KEY}`);
  await room.control("startSession", { size: 2, groups: ["US", "India"] });
  await partner.until(() => partner.view.you.study.place === "admitted");
  await learn(partner, "ready");

  await person.press("Proceed");
  await showPlace("instructions");
  await person.press("Go to");
  await showPlace("quiz");
  for (const [screen, points] of QUIZ_KEY.entries()) {
    await person.sees(`Page ${screen + 1}`);
    await person.answerQuiz(points);
  }
  for (const button of [/^Reject/, "Continue", /^No offer/, "Continue"]) await person.press(button);
  await person.reaches("You are ready");
  await room.control("startGame", { session: 1 });
  await showPlace("game");
  await show("sessions", host, `text=Session 1`, room);
  await room.control("endSession", { session: 1 });
  await showPlace("finished");
  await room.control("makeBatch");
  await showTabs(host, room, show);
  await show("projector", await open("projector", `#/screen/${room.code}`), "h1", room);
}
