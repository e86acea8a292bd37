import "./podium.css";
import { strings } from "../i18n";
import { Avatar } from "./avatar";
import type { Place } from "./ceremony";
import { roomStrings } from "./strings";

const NAMES_ON_A_STEP = 3;

/** The steps are there from the start; `shown` of them have their players. */
export function PodiumSteps({ places, shown }: { places: Place[]; shown: number }) {
  const { number } = strings();
  const t = roomStrings().podium;
  return (
    <ol class="podium display" aria-label={t.title} aria-live="polite">
      {places.map(({ rank, score, names }, index) => (
        <li key={rank} class={`podium-${rank} ${index < shown ? "shown" : ""}`}>
          <div class="podium-players">
            <span class="unseen">{t.place(rank)}</span>
            <div class="podium-pieces" aria-hidden="true">
              {rank === 1 && <span>👑</span>}
              {names.slice(0, NAMES_ON_A_STEP).map((name) => (
                <Avatar key={name} name={name} />
              ))}
            </div>
            {names.slice(0, NAMES_ON_A_STEP).map((name) => (
              <bdi key={name}>{name}</bdi>
            ))}
            {names.length > NAMES_ON_A_STEP && <small>{t.andMore}</small>}
          </div>
          <div class="podium-step">
            <b aria-hidden="true">{rank}</b>
            <span>{number(score)}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}
