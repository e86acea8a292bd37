import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import Database from "better-sqlite3";
import { type Answer, Player } from "./player";
import { keepScores } from "./scores";
import { DATABASE, HOST, PING_EVERY_MS, PORT, ROOM_QUESTION, SILENCE_LIMIT_MS } from "./work";

const save = keepScores(new Database(DATABASE));

/** Plain messages and no synchronised state, as no player sees another's run. */
class Hall extends Room {
  override onCreate(): void {
    this.onMessage("start", (client: Client<Player>) => client.userData?.start());
    this.onMessage("answer", (client: Client<Player>, answer: Answer) =>
      client.userData?.answer(answer),
    );
    this.onMessage("next", (client: Client<Player>) => client.userData?.next());
    this.onMessage("join", (client) => client.send("joined", {}));
    this.onMessage("control", (host) =>
      this.broadcast("question", ROOM_QUESTION, { except: host }),
    );
  }

  override onJoin(client: Client<Player>): void {
    client.userData = new Player((message) => client.send(message.type, message), save);
  }

  override onLeave(client: Client<Player>): void {
    client.userData?.leave();
  }
}

const transport = new WebSocketTransport({
  pingInterval: PING_EVERY_MS,
  pingMaxRetries: SILENCE_LIMIT_MS / PING_EVERY_MS,
});
const server = new Server({ transport, greet: false });
server.define("hall", Hall);
await server.listen(PORT, HOST);
