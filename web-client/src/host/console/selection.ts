/** Sets of seats, and the messages that act on them or take that back. */

import type { Control, SeatDetail, Seats } from "../../protocol";

/** Keeps a list of seats well within the size of one message. */
const SEATS_PER_MESSAGE = 100;

/** Some seats, or one and all who joined after it, those still to come included. */
export type Selection = { seats: SeatDetail[] } | { from: SeatDetail };

export type BulkAction = "remove" | "ban" | "restore" | "erase" | "generateNames";

export function holds(selection: Selection | undefined, seat: number): boolean {
  if (!selection) return false;
  return "from" in selection
    ? seat >= selection.from.seat
    : selection.seats.some((other) => other.seat === seat);
}

export function controlsFor(action: BulkAction | "unban", selection: Selection): Control[] {
  if ("from" in selection) return [{ action, fromSeat: selection.from.seat }];
  const ids = selection.seats.map(({ seat }) => seat);
  return Array.from({ length: Math.ceil(ids.length / SEATS_PER_MESSAGE) }, (_, part) => ({
    action,
    seats: ids.slice(part * SEATS_PER_MESSAGE, (part + 1) * SEATS_PER_MESSAGE),
  }));
}

/** Takes back a removal or ban. Those who were `out` before it are left as they were then. */
export function undoing(
  action: "remove" | "ban",
  selection: Selection,
  out: SeatDetail[],
): Control[] {
  const before =
    "seats" in selection ? selection.seats : out.filter(({ seat }) => holds(selection, seat));
  const onlyRemoved = before.filter(({ removed, banned }) => removed && !banned);
  const unban = action === "ban" ? controlsFor("unban", { seats: onlyRemoved }) : [];
  if ("seats" in selection) {
    return [
      ...controlsFor("restore", { seats: before.filter(({ removed }) => !removed) }),
      ...unban,
    ];
  }
  const gaps: Seats[] = [];
  let fromSeat = selection.from.seat;
  for (const seat of before.map(({ seat }) => seat).sort((a, b) => a - b)) {
    if (seat > fromSeat) gaps.push({ fromSeat, toSeat: seat - 1 });
    fromSeat = seat + 1;
  }
  return [
    ...[...gaps, { fromSeat }].map((seats) => ({ action: "restore" as const, ...seats })),
    ...unban,
  ];
}
