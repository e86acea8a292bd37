import { useState } from "preact/hooks";
import { strings } from "../../i18n";
import type { Results as Record, Standing } from "../../protocol";
import { roomPath } from "../../room/api";
import { roundColumns } from "../../room/breakdown";
import { adminKey, consoleHash } from "../keys";
import { Downloads } from "../parts/Downloads";
import { useFetched } from "../parts/fetching";
import { lastOffset, Pager } from "../parts/Pager";
import { Scroller } from "../parts/Scroller";
import { Trouble } from "../parts/Trouble";
import { hostStrings } from "../strings";
import { type Desk, newsOf } from "./desk";

const PAGE = 25;

type Row = Pick<Standing, "name" | "rank" | "score" | "rounds"> & { right?: number };

/** Ranks and totals, with each round's where there are several. */
export function ScoreTable({ label, rows }: { label: string; rows: Row[] }) {
  const t = hostStrings().results;
  const { board, number } = strings();
  const [turnedTo, turn] = useState(0);
  const offset = Math.min(turnedTo, lastOffset(rows.length, PAGE));
  const page = rows.slice(offset, offset + PAGE);
  const columns = roundColumns(page);
  const counted = rows[0]?.right !== undefined;
  if (rows.length === 0) return <p class="host-hint">{hostStrings().players.none}</p>;
  return (
    <>
      <Scroller class="host-scores" label={label}>
        <table aria-label={label}>
          <thead>
            <tr>
              <th scope="col">{board.rank}</th>
              <th scope="col">{t.name}</th>
              <th scope="col">{board.score}</th>
              {columns.map(({ short, title }) => (
                <th key={short} scope="col" title={title}>
                  {short}
                </th>
              ))}
              {counted && <th scope="col">{t.right}</th>}
            </tr>
          </thead>
          <tbody>
            {page.map((row, place) => (
              <tr key={row.name}>
                <td>
                  <span data-rank={row.rank}>{number(row.rank)}</span>
                </td>
                <th scope="row">
                  <bdi>{row.name}</bdi>
                </th>
                <td class="host-total">{number(row.score)}</td>
                {columns.map(({ short, points }) => (
                  <td key={short}>{number(points[place] ?? 0)}</td>
                ))}
                {counted && <td>{number(row.right ?? 0)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Pager total={rows.length} size={PAGE} offset={offset} onTurn={turn} />
    </>
  );
}

/** Everyone's result, and the files to take home. */
export function Results(desk: Desk) {
  const { results: t, downloads } = hostStrings();
  const path = roomPath(desk.view.console.id, "results");
  const { data, problem } = useFetched<Record>(path, desk.link.token, { news: newsOf(desk) });
  return (
    <>
      <h2>{downloads.title}</h2>
      <RoomDownloads {...desk} />
      <h2>{t.title}</h2>
      <Trouble problem={problem} />
      {data && data.teams.length > 0 && <ScoreTable label={t.teams} rows={data.teams} />}
      {data && <ScoreTable label={t.title} rows={data.players} />}
      <EarlierGames {...desk} />
    </>
  );
}

export function RoomDownloads({ link, view: { room, console } }: Desk) {
  return <Downloads id={console.id} token={link.token} name={room.title ?? room.code} />;
}

export function EarlierGames({ link, view: { room, console } }: Desk) {
  const t = hostStrings().results;
  const query = link.token === adminKey() ? "" : `?token=${encodeURIComponent(link.token)}`;
  if (console.earlierGames.length === 0) return null;
  return (
    <>
      <h2>{t.earlier}</h2>
      <div class="host-row">
        {console.earlierGames.map((id, back) => (
          <a key={id} class="host-action" href={consoleHash(id) + query}>
            {t.game(room.game - 1 - back)}
          </a>
        ))}
      </div>
    </>
  );
}
