import { strings } from "../i18n";
import type { Asking } from "../protocol";
import { roomStrings } from "./strings";

type Place = Pick<
  Asking,
  "number" | "questions" | "round" | "rounds" | "roundTitle" | "category" | "clue"
>;

/** Where the game stands: question, round and category. */
export function Progress({ at }: { at: Place }) {
  const t = roomStrings().progress;
  const round = [at.rounds > 1 && t.round(at.round), at.roundTitle].filter(Boolean).join(" · ");
  const topic = topicOf(at);
  return (
    <div class="progress display">
      <p>{t.question(at.number, at.questions)}</p>
      {round && (
        <p class="progress-round">
          <bdi>{round}</bdi>
        </p>
      )}
      {topic && (
        <p class="pill violet">
          <bdi>{topic}</bdi>
        </p>
      )}
    </div>
  );
}

/** The category, and on a board the clue's value. */
export function topicOf({ category, roundTitle, clue }: Partial<Place>): string {
  const value = clue?.kind === "plain" && strings().number(clue.value);
  return [category !== roundTitle && category, value].filter(Boolean).join(" · ");
}

export function Picture({ of }: { of: Pick<Asking, "picture" | "pictureText"> }) {
  if (!of.picture) return null;
  return <img class="picture" src={of.picture} alt={of.pictureText ?? roomStrings().picture} />;
}
