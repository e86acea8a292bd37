import { expect, test, vi } from "vitest";
import { Connection } from "../src/net/connection";
import { recall, remember } from "../src/storage";
import { socket, sockets } from "./fake-browser.js";

function connect(identity = "device") {
  const connection = new Connection(identity, () => {});
  connection.open();
  socket().welcome({ token: `${identity}-token` });
  socket().say({ type: "pong", now: 0 });
  return connection;
}

test("the socket is beside the page, under any path", () => {
  connect();
  expect(socket().url).toBe("wss://pub.example/quiz/ws");
});

test("the device's token is resumed and kept", () => {
  remember("token", "earlier");
  connect();
  expect(socket().sent[0]).toEqual({ type: "hello", protocol: 1, resume: "earlier" });
  expect(recall("token")).toBe("device-token");
});

test("a watcher neither uses nor replaces the device's token", () => {
  remember("token", "earlier");
  connect("throwaway");
  expect(socket().sent[0]).toEqual({ type: "hello", protocol: 1 });
  expect(recall("token")).toBe("earlier");
});

test("silence brings a ping, and within five seconds a new socket", () => {
  const connection = connect();
  const stalled = socket();
  stalled.sent.length = 0;
  vi.advanceTimersByTime(2000);
  expect(stalled.sent).toEqual([{ type: "ping" }]);
  expect(connection.status.value).toBe("open");
  vi.advanceTimersByTime(2900);
  expect(connection.status.value).toBe("lost");
  expect(stalled.readyState).toBe(3);
  expect(socket()).not.toBe(stalled);
});

test("an answered ping keeps the socket", () => {
  const connection = connect();
  for (let round = 0; round < 5; round++) {
    vi.advanceTimersByTime(4000);
    socket().say({ type: "pong", now: performance.now() });
  }
  expect([connection.status.value, sockets.length]).toEqual(["open", 1]);
});

test("retries slow down to a limit, even if each socket is welcomed first", () => {
  connect();
  const waits = Array.from({ length: 8 }, () => {
    const before = performance.now();
    socket().drop(4100);
    vi.advanceTimersToNextTimer();
    socket().welcome();
    return performance.now() - before;
  });
  expect(waits[0]).toBeLessThanOrEqual(300);
  expect(waits[7]).toBeGreaterThanOrEqual(2500);
  expect(Math.max(...waits)).toBeLessThanOrEqual(5000);
});

test("coming online or into view retries at once", () => {
  connect();
  socket().drop();
  dispatchEvent(new Event("online"));
  expect(sockets).toHaveLength(2);
  socket().drop();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(sockets).toHaveLength(3);
});

test.each([
  [4000, "replaced"],
  [4001, "outdated"],
  [4002, "idle"],
  [4099, "refused"],
])("close code %i is never retried", (code, status) => {
  const connection = connect();
  socket().drop(code);
  dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(600_000);
  expect([connection.status.value, sockets.length]).toEqual([status, 1]);
});

test("a full server is asked again after some seconds, and a welcome alone is no place", () => {
  const connection = connect();
  socket().drop(1013);
  vi.advanceTimersByTime(4999);
  expect(sockets).toHaveLength(1);
  while (sockets.length === 1) vi.advanceTimersToNextTimer();
  socket().welcome();
  expect(connection.turnedAway.value).toBe(true);
  socket().say({ type: "joined" });
  expect(connection.turnedAway.value).toBe(false);
});
