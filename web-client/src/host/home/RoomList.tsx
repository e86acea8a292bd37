import { useState } from "preact/hooks";
import { strings } from "../../i18n";
import type { Hosting, Listing } from "../../protocol";
import { request, roomPath } from "../../room/api";
import { lazy } from "../../ui/lazy";
import { Panel } from "../../ui/Panel";
import { consoleHash, forgetRoom, ownRoom, ownRooms } from "../keys";
import { Confirmed, Dialog } from "../parts/Dialog";
import { Downloads } from "../parts/Downloads";
import { asProblem, useTask } from "../parts/fetching";
import { Action } from "../parts/fields";
import { lastOffset, Pager } from "../parts/Pager";
import { Trouble } from "../parts/Trouble";
import { sendKeptEdits } from "../scoreboard/outbox";
import { hostStrings } from "../strings";

const StudyDeletion = lazy(async () => (await import("../study")).Deletion);

const PAGE = 5;
const DAY_MS = 86_400_000;

interface Props {
  hosting: Hosting;
  /** The admin key, with which the server lists every room. */
  admin: string | undefined;
  onDeleted: () => void;
}

export function RoomList({
  hosting: { rooms: all, keepDays, mayCreate },
  admin,
  onDeleted,
}: Props) {
  const t = hostStrings().rooms;
  const [turnedTo, turn] = useState(0);
  const kept = (room: Listing) =>
    room.mode === "study" || Date.now() - room.changedAt < keepDays * DAY_MS;
  const rooms = admin ? all : ownRooms().filter(kept);
  const offset = Math.min(turnedTo, lastOffset(rooms.length, PAGE));
  if (!mayCreate && rooms.length === 0) return null;
  return (
    <Panel tone="blue" title={t.title}>
      <div class="host-stack">
        {rooms.length === 0 && <p>{t.none}</p>}
        <ul class="host-list">
          {rooms.slice(offset, offset + PAGE).map((room) => (
            <Room
              key={room.id}
              room={room}
              token={admin ?? ownRoom(room.id)?.token}
              onDeleted={onDeleted}
            />
          ))}
        </ul>
        <Pager total={rooms.length} size={PAGE} offset={offset} onTurn={turn} />
        <p class="host-hint">
          {t.kept(keepDays)} {rooms.some(({ mode }) => mode === "study") && t.studiesKept}
        </p>
      </div>
    </Panel>
  );
}

function Room(props: { room: Listing; token: string | undefined; onDeleted: () => void }) {
  const { room, token, onDeleted } = props;
  const { rooms: t, downloads, playerCount } = hostStrings();
  const [saving, setSaving] = useState(false);
  const task = useTask();
  const name = room.title ?? room.code ?? t.untitled;
  const when = new Date(room.changedAt).toLocaleString(strings().language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = async () => {
    await request(roomPath(room.id), { method: "DELETE", token }).catch((error) => {
      if (asProblem(error).code !== "notFound") throw error;
    });
    forgetRoom(room.id);
    onDeleted();
  };
  return (
    <li class="host-stack tight">
      <div class="host-spread">
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <span class={`host-tag ${room.ended ? "violet" : "green"}`}>
          {room.ended ? t.ended : t.running}
        </span>
      </div>
      <p class="host-hint">
        {[room.title && room.code, room.mode !== "scoreboard" && playerCount(room.players), when]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <div class="host-row">
        <a class="host-action gold" href={consoleHash(room.id)}>
          {room.ended ? t.results : t.open}
        </a>
        {room.mode !== "study" && (
          <Action onPress={() => setSaving(true)}>{downloads.title}</Action>
        )}
        {room.mode === "study" ? (
          <StudyDeletion
            id={room.id}
            name={name}
            token={token}
            onConfirm={() => task.run(remove)}
          />
        ) : (
          <Confirmed words={t.remove(name)} onConfirm={() => task.run(remove)} />
        )}
      </div>
      <Trouble problem={task.problem} />
      {saving && (
        <Dialog title={name} onClose={() => setSaving(false)}>
          <Downloads
            id={room.id}
            token={token}
            name={name}
            mode={room.mode}
            allSaved={() => sendKeptEdits(room.id, token ?? "")}
          />
        </Dialog>
      )}
    </li>
  );
}
