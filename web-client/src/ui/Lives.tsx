import "./lives.css";
import { strings } from "../i18n";
import { Meeple } from "./art";

const LIVES = 2;

/** A meeple for each life; a lost one is knocked over. */
export function Lives({ left }: { left: number }) {
  return (
    <span class="lives" role="img" aria-label={strings().run.lives(left)}>
      {Array.from({ length: Math.max(LIVES, left) }, (_, life) => (
        <Meeple key={life} tone="red" class={life < left ? "" : "fallen"} />
      ))}
    </span>
  );
}
