import { recall, remember } from "../storage";

/** The best run on this device. Its id lets that run still be called the best after a reload. */
export function personalBest(): { score: number; id?: string } {
  const [, score, id] = recall("best")?.match(/^(\d+) (.+)$/) ?? [];
  return { score: Number(score ?? 0), id };
}

export function recordRun(id: string, score: number): void {
  if (score > personalBest().score) remember("best", `${score} ${id}`);
}
