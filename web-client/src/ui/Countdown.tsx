import "./countdown.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../i18n";
import type { ServerClock } from "../net/clock";
import { play } from "../sound";
import { Meeple } from "./art";

const SPACES = 10;
const URGENT_SECONDS = 3;
const LOOK_EVERY_MS = 40;

interface Props {
  clock: Pick<ServerClock, "now">;
  /** On the server's clock. */
  deadline: number;
  duration: number;
  stopped?: boolean;
}

/** The seconds left, and a track along which a meeple runs out of spaces. */
export function Countdown({ clock, deadline, duration, stopped = false }: Props) {
  const read = () => Math.max(0, Math.min(deadline - clock.now(), duration));
  const secondsLeft = () => Math.ceil(read() / 1000);
  const spacesLeft = () => Math.ceil((read() / duration) * SPACES);
  const [seconds, setSeconds] = useState(secondsLeft);
  const [spaces, setSpaces] = useState(spacesLeft);

  useLayoutEffect(() => {
    if (stopped) return;
    const timer = setInterval(() => {
      setSeconds(secondsLeft());
      setSpaces(spacesLeft());
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [deadline, duration, stopped]);

  const urgent = seconds <= URGENT_SECONDS;
  const ticking = urgent && !stopped && seconds > 0;
  useEffect(() => {
    if (ticking) play("tick");
  }, [ticking, seconds]);

  const tone = urgent ? "red" : spaces <= SPACES * 0.6 ? "gold" : "green";
  return (
    <div
      class={`countdown ${tone} ${ticking ? "urgent" : ""}`}
      role="timer"
      aria-label={strings().run.secondsLeft(seconds)}
    >
      <span key={seconds} class="countdown-seconds display">
        {seconds > 99 ? <small>{seconds}</small> : seconds}
      </span>
      <div class="countdown-track" style={{ "--spaces": String(spaces) }}>
        {Array.from({ length: SPACES }, (_, space) => (
          <i key={space} class={space < spaces ? "lit" : ""} />
        ))}
        <Meeple tone="paper" />
      </div>
    </div>
  );
}
