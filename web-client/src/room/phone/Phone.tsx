import "./phone.css";
import { useRef } from "preact/hooks";
import { strings } from "../../i18n";
import { LanguagePicker } from "../../i18n/LanguagePicker";
import type { View, You } from "../../protocol";
import { Cabinet, Screen } from "../../ui/Cabinet";
import { Heading } from "../../ui/Heading";
import { SoundButton } from "../../ui/Navigation";
import { Avatar } from "../avatar";
import type { Step } from "../link";
import { PauseNotice } from "../PauseNotice";
import type { PlayerLink } from "../player";
import { StandingsTable, standingsTitle, UpNext } from "../StandingsTable";
import { roomStrings } from "../strings";
import { useWakeLock } from "../useWakeLock";
import { OwnRank } from "./OwnRank";
import { PhonePodium } from "./PhonePodium";
import { PhoneQuestion } from "./PhoneQuestion";
import { PhoneReveal } from "./PhoneReveal";

/** What every step of a seated phone is given. */
export interface Seated<V = View> {
  link: PlayerLink;
  view: V;
  you: You;
}

/** The frame around a seated player's every step. */
export function Phone({ link, view, you }: Seated) {
  const { number, run } = strings();
  useWakeLock();
  const header = (
    <div class="name-tag display">
      <Avatar name={you.name} />
      <p>
        <bdi>{you.name}</bdi>{" "}
        {you.team && (
          <small>
            <bdi>{you.team.name}</bdi>
          </small>
        )}
      </p>
      <p class="name-tag-score">
        <span class="unseen">{run.score}</span> <b key={you.score}>{number(you.score)}</b>
      </p>
    </div>
  );
  const footer = (
    <footer class="navigation display">
      <a href="#/join">{roomStrings().join.otherRoom}</a>
      <span class="phone-code">{view.room.code}</span>
      <LanguagePicker />
      <SoundButton />
    </footer>
  );
  return (
    <div class="phone">
      <Cabinet connection={link.connection} header={header} footer={footer}>
        <PauseNotice clock={link.clock} pause={view.pause} />
        <CurrentStep link={link} view={view} you={you} />
      </Cabinet>
    </div>
  );
}

function CurrentStep({ view, ...seat }: Seated) {
  const sawPlay = useRef(false);
  if (view.type !== "podium") sawPlay.current = true;
  const { game } = view.room;
  switch (view.type) {
    case "lobby":
      return <Waiting key={game} view={view} {...seat} />;
    case "question":
      return <PhoneQuestion key={`${game} ${view.id}`} view={view} {...seat} />;
    case "reveal":
      return <PhoneReveal key={`${game} ${view.question.id}`} view={view} {...seat} />;
    case "standings":
      return <Between key={view.version} view={view} {...seat} />;
    case "podium":
      return <PhonePodium key={game} view={view} hurried={!sawPlay.current} {...seat} />;
  }
}

function Waiting({ view, you }: Seated<Step<"lobby">>) {
  const { lobby: t } = roomStrings();
  return (
    <Screen class="phone-lobby">
      <Avatar name={you.name} />
      <Heading>{view.room.game > 1 ? t.newGame : t.youAreIn}</Heading>
      <p class="pill display">
        <bdi>{you.name}</bdi>
      </p>
      <p class="phone-lobby-game display">
        {view.room.title && <bdi class="slot">{view.room.title}</bdi>}{" "}
        <span>{t.length(view.questions, view.rounds)}</span>
      </p>
      <p>{t.startsSoon}</p>
    </Screen>
  );
}

function Between({ link, view, you }: Seated<Step<"standings">>) {
  const t = roomStrings().standings;
  const rounds = (you.team ?? view.top.find((row) => row.seat === you.seat))?.rounds;
  const inRound = view.roundOver ? rounds?.[view.round - 1] : undefined;
  return (
    <Screen class="phone-standings">
      <Heading>
        {view.onBreak && <span aria-hidden="true">☕ </span>}
        {standingsTitle(view)}
      </Heading>
      <OwnRank view={view} you={you} />
      {inRound !== undefined && <p class="display">{t.inRound(inRound)}</p>}
      <StandingsTable rows={view.top} you={you} />
      <UpNext link={link} view={view} />
    </Screen>
  );
}
