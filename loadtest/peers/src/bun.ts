import { Database } from "bun:sqlite";
import { type Answer, Player } from "./player";
import { keepScores } from "./scores";
import {
  DATABASE,
  HOST,
  type Message,
  PING_EVERY_MS,
  PORT,
  ROOM_QUESTION,
  SILENCE_LIMIT_MS,
} from "./work";

interface Visitor {
  player?: Player;
  pings?: ReturnType<typeof setInterval>;
}

const save = keepScores(new Database(DATABASE));

const server: Bun.Server<Visitor> = Bun.serve<Visitor>({
  hostname: HOST,
  port: PORT,
  fetch: (request) =>
    server.upgrade(request, { data: {} }) ? undefined : new Response(null, { status: 404 }),
  websocket: {
    idleTimeout: SILENCE_LIMIT_MS / 1000,
    // Bun's own pings go only to sockets that are idle.
    sendPings: false,
    open(socket) {
      socket.data.player = new Player((message) => socket.send(JSON.stringify(message)), save);
      socket.data.pings = setInterval(() => socket.ping(), PING_EVERY_MS);
    },
    message(socket, text) {
      const message: Message & Answer = JSON.parse(String(text));
      const { player } = socket.data;
      switch (message.type) {
        case "start":
          return player?.start();
        case "answer":
          return player?.answer(message);
        case "next":
          return player?.next();
        case "join":
          socket.subscribe("room");
          socket.send(JSON.stringify({ type: "joined" }));
          return;
        case "control":
          server.publish("room", JSON.stringify(ROOM_QUESTION));
          return;
      }
    },
    close({ data }) {
      clearInterval(data.pings);
      data.player?.leave();
    },
  },
});
