import "./fake-browser.js";
import { expect, test, vi } from "vitest";
import { ServerClock } from "../src/net/clock";

/** One exchange with a server whose clock is `offset` ahead. */
function exchange(clock, { up, down, offset }) {
  const sentAt = performance.now();
  vi.advanceTimersByTime(up + down);
  clock.sample(sentAt, sentAt + up + offset);
  return clock.now() - performance.now();
}

test("the quickest round trip decides", () => {
  const clock = new ServerClock();
  expect(exchange(clock, { up: 400, down: 0, offset: 5000 })).toBe(5200);
  expect(exchange(clock, { up: 10, down: 10, offset: 5000 })).toBe(5000);
  expect(exchange(clock, { up: 10, down: 900, offset: 5000 })).toBe(5000);
});

test("a slower sample wins when a clock has jumped", () => {
  const clock = new ServerClock();
  exchange(clock, { up: 10, down: 10, offset: 5000 });
  expect(exchange(clock, { up: 50, down: 50, offset: 65_000 })).toBe(65_000);
});

test("a new socket starts the estimate afresh", () => {
  const clock = new ServerClock();
  exchange(clock, { up: 10, down: 10, offset: 5000 });
  clock.distrust();
  expect(exchange(clock, { up: 100, down: 100, offset: 5050 })).toBe(5050);
});
