import "./marquee.css";
import { strings } from "../i18n";
import { Die, Meeple } from "./art";

/** The lit sign with the game's name. */
export function Marquee() {
  return (
    <div class="marquee display">
      <Die tone="paper" pips={5} />
      <Meeple tone="blue" />
      <span class="marquee-name">{strings().brand}</span>
      <Meeple tone="green" />
      <Die tone="paper" pips={3} />
    </div>
  );
}
