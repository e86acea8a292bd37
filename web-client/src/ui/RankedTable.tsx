import "./ranked-table.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../i18n";
import { Fit } from "./Fit";
import { prefersStillness } from "./hooks";

export interface RankedRow {
  id: string;
  rank: number;
  /** Left out for a player who gave none. */
  name?: string;
  score: number;
  /** Shown after the name. */
  extra?: ComponentChildren;
}

interface Props {
  label: string;
  rows: RankedRow[];
  /** Empty rows pad the table to this length. */
  length?: number;
  ownId?: string;
  medals?: boolean;
}

const MEDALS = ["first", "second", "third"];

/** Ranks, names and scores, in rows that slide to their new places. */
export function RankedTable({ label, rows, length = 10, ownId, medals = true }: Props) {
  const { board: t, number } = strings();
  const body = useSlidingRows(rows.map((row) => row.id));
  return (
    <table class="ranked display" aria-label={label}>
      <thead class="unseen">
        <tr>
          <th scope="col">{t.rank}</th>
          <th scope="col">{t.player}</th>
          <th scope="col">{t.score}</th>
        </tr>
      </thead>
      <tbody ref={body}>
        {rows.map(({ id, rank, name, score, extra }) => (
          <tr
            key={id}
            class={(medals && MEDALS[rank - 1]) || ""}
            aria-current={id === ownId || undefined}
          >
            <td class="ranked-rank">
              <span>{number(rank)}</span>
            </td>
            <td class="ranked-player">
              <div>
                <Fit>
                  <bdi class={name === undefined ? "nameless" : ""}>{name ?? t.anonymous}</bdi>
                </Fit>
                {id === ownId && <small>{t.you}</small>}
                {extra}
              </div>
            </td>
            <td class="ranked-score">
              <span key={score}>{number(score)}</span>
            </td>
          </tr>
        ))}
        {Array.from({ length: Math.max(0, length - rows.length) }, (_, index) => (
          // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a table row takes no focus
          <tr key={index} class="vacant" aria-hidden="true">
            <td class="ranked-rank">
              <span />
            </td>
            <td colSpan={2}>
              <hr />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Animates each row from the place that it had before. Rows are all of one height. */
function useSlidingRows(ids: string[]) {
  const body = useRef<HTMLTableSectionElement>(null);
  const before = useRef(ids);
  useLayoutEffect(() => {
    const previous = before.current;
    before.current = ids;
    if (prefersStillness()) return;
    for (const [place, id] of ids.entries()) {
      const was = previous.indexOf(id);
      if (was === place) continue;
      const from =
        was < 0
          ? { transform: "scale(0.8)", opacity: 0 }
          : { transform: `translateY(${(was - place) * 100}%)` };
      body.current?.rows[place]?.animate([from, { transform: "none", opacity: 1 }], {
        duration: 450,
        easing: "ease-out",
      });
    }
  });
  return body;
}
