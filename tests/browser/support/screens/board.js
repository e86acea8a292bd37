import { devicesOf } from "./devices.js";
import { ASKED, playerName, title } from "./longest.js";

const SIDE = 8;

/** The largest board, with the highest values, and a final. */
function packOf(question) {
  const questions = Array.from({ length: SIDE * SIDE }, (_, at) => ({
    ...question,
    // Only the first clue is played, and a picture for each would slow the tour.
    picture: at === 0 ? question.picture : undefined,
    text: `${at} ${question.text}`,
    category: title(Math.floor(at / SIDE)),
    value: 125_000 * (1 + (at % SIDE)),
  }));
  return { rounds: [{ title: title(), questions }, { questions: [ASKED.typed.question] }] };
}

/** Opens a board on which the phone, alone at the start, has the first pick. */
async function openBoard(tour, setup) {
  const pack = packOf(ASKED.picture.question);
  const room = await tour.hall.room({ mode: "board", title: title(), pack, ...setup });
  const devices = await devicesOf(room, tour);
  await room.goTo("board");
  for (let index = 0; index < 6; index++) await room.addBot(playerName(index));
  /** Takes an action, if given one, and keeps the step open for as long as a check may take. */
  const step = async (action, fields) => {
    if (action) await room.control(action, fields);
    room.host.send({ type: "control", action: "extraTime", seconds: 300 });
    await room.host.until(() => (room.view.question ?? room.view).deadline > Date.now() + 250_000);
  };
  return { room, step, ...devices };
}

export async function board(tour) {
  const { room, step, showAll } = await openBoard(tour);
  await showAll("grid", ".clue-rows button", ".stage-board:has(.newcomers)", ".clue-rows");
  await step("pick", { clue: 0 });
  await Promise.all(room.bots.map((bot, seat) => bot.answer({ choice: Math.min(seat, 1) })));
  await showAll("picture question", ".phone-question", ".stage-clock", ".host-answered");
  await room.goTo("reveal");
  await showAll("reveal", ".phone-reveal", ".reveal", ".host-key");
  await room.control("standings");
  await showAll("standings", ".phone-standings", ".stage-standings", ".host-stage table");
  await room.goTo("board");
  await showAll("leaders", ".clue-cell.played", ".leaders li:nth-child(5)");
  await room.control("skip");
  await room.goTo("wager");
  await step();
  await showAll("wager", ".phone-wager", ".stage-wager", ".host-stage [role=timer]");
}

export async function buzzer(tour) {
  const { room, step, showAll } = await openBoard(tour, { buzzer: true });
  await step("pick", { clue: 0 });
  await showAll("reading", ".buzzer", ".stage-call", ".host-question");
  await step("next");
  for (const [seat, bot] of room.bots.slice(0, 3).entries()) {
    await bot.until(() => bot.view.open && bot.view.question.clue.missed.length === seat);
    bot.send({ type: "answer", question: bot.view.id });
    await room.host.until(() => room.view.type === "question");
    await (seat < 2 ? step("rule", { right: false }) : step());
  }
  const responder = `.slot:text("${playerName(2)}")`;
  await showAll("responding", responder, responder, responder);
}
