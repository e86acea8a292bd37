import { randomUUID } from "node:crypto";

/** What better-sqlite3 and Bun's own SQLite have in common. */
interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): { run(id: string, score: number, finishedAt: number): unknown };
}

export interface Standing {
  id: string;
  rank: number;
  runs: number;
}

export type SaveScore = (score: number) => Standing;

export function keepScores(database: Database): SaveScore {
  // Both libraries advise this. Unlike Quizhall, it does not wait for the disk.
  database.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE scores (id TEXT PRIMARY KEY, score INTEGER, finished_at INTEGER);
    CREATE INDEX best ON scores (score DESC, finished_at);
  `);
  const insert = database.prepare("INSERT INTO scores VALUES (?, ?, ?)");
  const counts = new Map<number, number>();
  let runs = 0;
  return (score) => {
    const id = randomUUID();
    insert.run(id, score, Date.now());
    counts.set(score, (counts.get(score) ?? 0) + 1);
    runs += 1;
    let rank = 1;
    for (const [points, count] of counts) if (points > score) rank += count;
    return { id, rank, runs };
  };
}
