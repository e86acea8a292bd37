/** The admin key, and the host tokens of the rooms that this browser has opened or run. */

import type { Listing } from "../protocol";
import { recall, remember } from "../storage";

/** A browser stores about 5 MB. A room that drops off the list can no longer be opened. */
const MOST_ROOMS = 5000;

export type OwnRoom = Listing & { token: string };

export function adminKey(): string | undefined {
  return recall("adminKey") || undefined;
}

export function keepAdminKey(key: string | undefined): void {
  remember("adminKey", key ?? "");
}

/** Newest first. */
export function ownRooms(): OwnRoom[] {
  try {
    const rooms: OwnRoom[] = JSON.parse(recall("hostedRooms") ?? "[]");
    return rooms.filter((room) => typeof room.token === "string" && room.changedAt > 0);
  } catch {
    return [];
  }
}

export function ownRoom(id: string): OwnRoom | undefined {
  return ownRooms().find((room) => room.id === id);
}

export function keepRoom(room: OwnRoom): void {
  store([room, ...ownRooms().filter(({ id }) => id !== room.id)]);
}

export function forgetRoom(id: string): void {
  store(ownRooms().filter((room) => room.id !== id));
}

function store(rooms: OwnRoom[]): void {
  remember("hostedRooms", JSON.stringify(rooms.slice(0, MOST_ROOMS)));
}

export function consoleHash(id: string): string {
  return `#/host/${encodeURIComponent(id)}`;
}

/** The admin key goes by its own name, so that the other device knows what it holds. */
export function hostLinkHash(id: string, token: string): string {
  return `${consoleHash(id)}?${token === adminKey() ? "key" : "token"}=${encodeURIComponent(token)}`;
}

/** Takes a link's secret out of the address bar, which may well be on a projector. */
export function hideSecret(hash: string): void {
  history.replaceState(null, "", hash);
}
