import "./confetti.css";
import { useState } from "preact/hooks";
import { Meeple, type Tone } from "./art";
import { prefersStillness } from "./hooks";

const TONES: Tone[] = ["red", "blue", "gold", "green", "violet", "orange"];
const PIECES = 54;

/** One shower of cubes and meeples over the whole page. */
export function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: prefersStillness() ? 0 : PIECES }, () => ({
      left: `${Math.random() * 100}%`,
      "--drift": `${Math.random() * 30 - 15}vw`,
      "--spin": `${Math.random() * 4 - 2}turn`,
      animationDelay: `${Math.random() * 0.9}s`,
      animationDuration: `${1.8 + Math.random() * 1.4}s`,
    })),
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style, index) => {
        const tone = TONES[index % TONES.length] ?? "gold";
        return (
          <i key={index} class={tone} style={style}>
            {index % 5 < 2 && <Meeple tone={tone} />}
          </i>
        );
      })}
    </div>
  );
}
