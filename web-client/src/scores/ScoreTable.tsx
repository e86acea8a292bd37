import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RankedTeam, Scores } from "../protocol";
import { breakdown, type Column } from "../room/breakdown";
import { prefersStillness } from "../ui/hooks";
import { formatPoints } from "./format";
import { scoreStrings } from "./strings";

/** More would be too small to read from the back. */
const MOST_ROUNDS = 24;
const MEDALS = ["first", "second", "third"];
const OVERTAKE = { duration: 900, easing: "ease-in-out" };

interface Props {
  scores: Scores;
  /** How many of the first rows come again after the last, to close the circle. */
  repeated: number;
  body: Ref<HTMLTableSectionElement>;
}

export function ScoreTable({ scores, repeated, body }: Props) {
  const t = scoreStrings();
  const { teams, rounds, heldBack } = scores;
  const columns = breakdown(
    teams.map(({ total, scores }) => ({ total, rounds: scores })),
    shortNames(rounds).map((short, round) => ({ short, title: rounds[round] ?? short })),
    MOST_ROUNDS,
  );
  const widest = (points: (number | null | undefined)[]) =>
    points.reduce<number>((most, one) => Math.max(most, formatPoints(one ?? 0).length), 2);
  const words = columns.flatMap(({ short }) => short.split(" "));
  const style = {
    "--heading-letters": Math.min(Math.max(1, ...words.map((word) => word.length)), 8),
    "--rounds": Math.max(columns.length, 1),
    "--round-digits": widest(columns.flatMap(({ points }) => points)),
    "--total-digits": widest(teams.map((team) => team.total)),
  };
  const twins = new Map<string, number>();
  const keyOf = ({ name }: RankedTeam) => {
    twins.set(name, (twins.get(name) ?? 0) + 1);
    return `${twins.get(name)} ${name}`;
  };
  const banner = (text: string, kind: string) => (
    <tr class={`scores-band ${kind}`}>
      <td colSpan={columns.length + 3}>{text}</td>
    </tr>
  );
  return (
    <table class="scores-table display" style={style} aria-label={t.title}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t.rank}</span>
          </th>
          <th scope="col" class="scores-name">
            {t.team}
          </th>
          <th scope="col" class="scores-total">
            {t.total}
          </th>
          {columns.map(({ short, title }, column) => (
            <th key={column} scope="col" class="scores-round" title={title}>
              <bdi>{short}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody ref={body}>
        {heldBack !== undefined && banner(t.toCome(heldBack), "scores-to-come")}
        {teams.map((team, place) => (
          <Row key={keyOf(team)} {...{ team, place, columns }} />
        ))}
        {scores.more !== undefined && banner(t.more(scores.more), "")}
        {repeated > 0 && banner(t.fromTheTop, "scores-divider")}
        {teams.slice(0, repeated).map((team, place) => (
          <Row key={keyOf(team)} {...{ team, place, columns }} repeat />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  team: RankedTeam;
  place: number;
  columns: Column[];
  repeat?: boolean;
}

function Row({ team, place, columns, repeat }: RowProps) {
  const row = useRef<HTMLTableRowElement>(null);
  const before = useRef(place);
  useLayoutEffect(() => {
    const from = `0 ${(before.current - place) * 100}%`;
    if (before.current !== place && !prefersStillness()) {
      row.current?.animate({ translate: [from, "0 0"] }, OVERTAKE);
    }
    before.current = place;
  }, [place]);
  const hasPlayed = team.scores.some((points) => points !== null);
  const medal = (hasPlayed && MEDALS[team.rank - 1]) || "";
  return (
    <tr ref={row} class={`scores-team ${medal}`} aria-hidden={repeat}>
      <td class="scores-rank">
        <span>{team.rank}</span>
      </td>
      <th scope="row" class={`scores-name ${team.name.length > 23 ? "long" : ""}`}>
        <bdi>{team.name}</bdi>
      </th>
      <td class="scores-total">
        <span key={team.total}>{formatPoints(team.total)}</span>
      </td>
      {columns.map((column, at) => {
        const points = column.points[place];
        return (
          <td
            key={at}
            class={`scores-round ${points === undefined ? "unplayed" : ""}`}
            data-round={column.short}
          >
            {points === undefined ? "–" : formatPoints(points)}
          </td>
        );
      })}
    </tr>
  );
}

/** "Round 3" is "3" above a narrow column, unless two rounds would then look alike. */
function shortNames(rounds: string[]): string[] {
  const short = rounds.map((name) => name.match(/^\p{L}{4,}\s+(\d+)$/u)?.[1] ?? name);
  return new Set(short).size === rounds.length ? short : rounds;
}
