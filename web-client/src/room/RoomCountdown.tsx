import { useLayoutEffect, useState } from "preact/hooks";
import type { ServerClock } from "../net/clock";
import type { Pause } from "../protocol";
import { Countdown } from "../ui/Countdown";

const LOOK_EVERY_MS = 100;

interface Props {
  clock: ServerClock;
  /** A question's view will do. */
  timed: { deadline: number; duration: number; pause?: Pause };
}

/** A question's countdown, which stands still while the room is paused. */
export function RoomCountdown({ clock, timed: { deadline, duration, pause } }: Props) {
  return (
    <Countdown
      key={`${deadline} ${pause?.since}`}
      clock={pause ? { now: () => pause.since } : clock}
      deadline={deadline}
      duration={duration}
      stopped={pause !== undefined}
    />
  );
}

/** Whole seconds until a time on the server's clock, such as `advancesAt`; still while paused. */
export function useSecondsUntil(clock: ServerClock, time?: number, pause?: Pause) {
  const read = () =>
    time === undefined
      ? undefined
      : Math.max(0, Math.ceil((time - (pause?.since ?? clock.now())) / 1000));
  const [, show] = useState(read);
  useLayoutEffect(() => {
    if (time === undefined || pause) return;
    const timer = setInterval(() => show(read()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [time, pause?.since]);
  return read();
}
