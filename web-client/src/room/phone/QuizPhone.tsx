import { useRef } from "preact/hooks";
import { Screen } from "../../ui/Cabinet";
import { Heading } from "../../ui/Heading";
import { Avatar } from "../avatar";
import type { Step } from "../link";
import { StandingsTable, standingsTitle, UpNext } from "../StandingsTable";
import { roomStrings } from "../strings";
import { OwnRank } from "./OwnRank";
import { Phone, type Seated } from "./Phone";
import { PhonePodium } from "./PhonePodium";
import { PhoneQuestion } from "./PhoneQuestion";
import { PhoneReveal } from "./PhoneReveal";

export function QuizPhone(seated: Seated) {
  return (
    <Phone {...seated}>
      <CurrentStep {...seated} />
    </Phone>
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
    default:
      return null;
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
