import type { Asking } from "../protocol";
import { roomStrings } from "./strings";

type Place = Pick<Asking, "number" | "questions" | "round" | "rounds" | "roundTitle" | "category">;

/** Where the game stands: question, round and category. */
export function Progress({ at }: { at: Place }) {
  const t = roomStrings().progress;
  const round = [at.rounds > 1 && t.round(at.round), at.roundTitle].filter(Boolean).join(" · ");
  return (
    <div class="progress display">
      <p>{t.question(at.number, at.questions)}</p>
      {round && (
        <p class="progress-round">
          <bdi>{round}</bdi>
        </p>
      )}
      {at.category && at.category !== at.roundTitle && (
        <p class="pill violet">
          <bdi>{at.category}</bdi>
        </p>
      )}
    </div>
  );
}

export function Picture({ of }: { of: Pick<Asking, "picture" | "pictureText"> }) {
  if (!of.picture) return null;
  return <img class="picture" src={of.picture} alt={of.pictureText ?? roomStrings().picture} />;
}
