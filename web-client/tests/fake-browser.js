import { afterEach, beforeEach, vi } from "vitest";

/** Every socket opened in this test, the newest last. */
export const sockets = [];
export const socket = () => sockets.at(-1);

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = String(url);
    sockets.push(this);
  }

  send(frame) {
    this.sent.push(JSON.parse(frame));
  }

  close() {
    this.readyState = 3;
  }

  accept() {
    this.readyState = 1;
    this.onopen();
  }

  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  welcome(fields = {}) {
    this.accept();
    this.say({ type: "welcome", token: "token", now: 0, resumed: false, ...fields });
  }

  drop(code = 1006) {
    this.onclose({ code });
  }

  /** What was sent, without the connection's own housekeeping. */
  get moves() {
    return this.sent.filter(({ type }) => !["hello", "ping", "watch", "unwatch"].includes(type));
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  sockets.length = 0;
  const stored = new Map();
  const window = new EventTarget();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { href: "https://pub.example/quiz/#/help" });
  vi.stubGlobal("document", new EventTarget());
  for (const method of ["addEventListener", "removeEventListener", "dispatchEvent"]) {
    vi.stubGlobal(method, window[method].bind(window));
  }
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
});

afterEach(() => vi.useRealTimers());
