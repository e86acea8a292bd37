import { on, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

/** Slow enough for the server's limit on messages. */
const PAUSE_MS = 60;

/** Plays a run over a bare socket, to fill a leaderboard. With lives left, it stays in mid-run. */
export async function playBot(server, key, { name, score, lives = 0, board }) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws`);
  const frames = on(socket, "message", { close: ["close"] });
  await once(socket, "open");
  const ask = async (message) => {
    await sleep(PAUSE_MS);
    socket.send(JSON.stringify(message));
    const reply = JSON.parse((await frames.next()).value[0]);
    if (reply.type === "error") throw new Error(`${message.type}: ${reply.message}`);
    return reply;
  };

  await ask({ type: "hello", protocol: 1 });
  let state = await ask({ type: "start", playerName: name, board });
  while (state.type === "question" && (state.score < score || state.lives > lives)) {
    const choice = (key(state) + (state.score < score ? 0 : 1)) % state.answers.length;
    await ask({ type: "answer", question: state.id, choice });
    state = await ask({ type: "next" });
  }
  if (lives > 0) return socket;
  if (!state.saved) await frames.next();
  if (name) await ask({ type: "sign", playerName: name });
  socket.close();
  return socket;
}
