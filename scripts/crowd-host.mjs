// The host's part in `cluster-crowd`. A load tester waits only for its own bots, so none can host.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const STEP_SHOWS_MS = 3000;
const STUCK_AFTER_MS = 300_000;
const [url, command, ...rest] = process.argv.slice(2);

async function create(questions) {
  const response = await fetch(`${url}/api/rooms`, {
    method: "POST",
    headers: { authorization: `Bearer ${process.env.QUIZHALL_ADMIN_KEY}` },
    body: JSON.stringify({ mode: "quiz", questions: Number(questions), seconds: 60 }),
  });
  const room = await response.json();
  assert.ok(response.ok, room.message);
  console.log(room.code, room.hostToken);
}

/** Starts once all have joined, and lets each question close by itself. */
function host(room, hostToken, players) {
  const stuck = setTimeout(() => assert.fail("the game has stopped"), STUCK_AFTER_MS);
  let shown = 0;
  const connect = () => {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
    const send = (message) => socket.send(JSON.stringify(message));
    let actedOn;
    socket.onopen = () => send({ type: "host", room, hostToken });
    socket.onclose = () => setTimeout(connect, 500);
    socket.onmessage = ({ data }) => {
      const { type, version, room: facts } = JSON.parse(data);
      if (type === "error") return socket.close();
      if (facts.players < Number(players) || version === actedOn) return;
      if (version > shown) {
        console.error(`${process.uptime().toFixed(1)} s: ${type}, ${facts.players} players`);
        stuck.refresh();
      }
      actedOn = shown = version;
      if (type === "podium") process.exit(0);
      if (type === "question") return;
      setTimeout(() => send({ type: "control", action: "next", version }), STEP_SHOWS_MS);
    };
  };
  connect();
}

function report(...files) {
  const testers = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
  const sum = (field) => testers.reduce((total, tester) => total + tester[field], 0);
  const totals = { answers: sum("answers"), errors: sum("errors"), lost: sum("lost") };
  console.log(JSON.stringify({ ...totals, testers }, null, 2));
}

await { create, host, report }[command](...rest);
