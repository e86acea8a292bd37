import { recall, remember } from "../storage";

const keyOf = (board?: string) => (board ? (`best.${board}` as const) : "best");

/** A board's best run on this device. Its id lets that run still be called the best after a reload. */
export function personalBest(board?: string): { score: number; id?: string } {
  const [, score, id] = recall(keyOf(board))?.match(/^(\d+) (.+)$/) ?? [];
  return { score: Number(score ?? 0), id };
}

export function recordRun(id: string, score: number, board?: string): void {
  if (score > personalBest(board).score) remember(keyOf(board), `${score} ${id}`);
}
