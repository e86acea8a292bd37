import { createServer } from "node:http";
import Database from "better-sqlite3";
import { Server } from "socket.io";
import { type Answer, Player } from "./player";
import { keepScores } from "./scores";
import { DATABASE, HOST, PING_EVERY_MS, PORT, ROOM_QUESTION, SILENCE_LIMIT_MS } from "./work";

const save = keepScores(new Database(DATABASE));
const http = createServer();
const io = new Server(http, {
  transports: ["websocket"],
  serveClient: false,
  pingInterval: PING_EVERY_MS,
  pingTimeout: SILENCE_LIMIT_MS,
});

io.on("connection", (socket) => {
  // Socket.IO's advice on memory: let go of the request that opened the socket.
  Object.assign(socket.conn, { request: null });
  const player = new Player((message) => socket.emit(message.type, message), save);
  socket.on("start", () => player.start());
  socket.on("answer", (answer: Answer) => player.answer(answer));
  socket.on("next", () => player.next());
  socket.on("join", async () => {
    await socket.join("room");
    socket.emit("joined", {});
  });
  socket.on("control", () => io.to("room").emit("question", ROOM_QUESTION));
  socket.on("disconnect", () => player.leave());
});

http.listen(PORT, HOST);
