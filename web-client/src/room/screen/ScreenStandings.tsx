import type { ComponentChildren } from "preact";
import { Screen } from "../../ui/Cabinet";
import type { RoomLink, Step } from "../link";
import { Progress } from "../Progress";
import { type Mark, StandingsTable, standingsTitle, UpNext } from "../StandingsTable";
import { Fit } from "./Fit";

/** More would leave the names no room. */
const ROUND_COLUMNS = 6;

interface Props {
  link: RoomLink;
  view: Step<"standings">;
  mark?: Mark;
  children?: ComponentChildren;
}

export function ScreenStandings({ link, view, mark, children }: Props) {
  const { top, roundOver } = view;
  const rounds = roundOver ? Math.min(view.round, ROUND_COLUMNS) : 0;
  return (
    <Screen class="stage-standings">
      <Progress at={view} />
      <h1>
        {view.onBreak && <span aria-hidden="true">☕ </span>}
        {standingsTitle(view)}
      </h1>
      <Fit most={rounds > 3 ? 1.3 : 1.8} content={top.length}>
        <StandingsTable rows={top} rounds={rounds} gains={!roundOver} mark={mark} />
      </Fit>
      {children}
      <UpNext link={link} view={view} />
    </Screen>
  );
}
