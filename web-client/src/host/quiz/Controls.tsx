import type { Control, View } from "../../protocol";
import { Icon } from "../../ui/art";
import { Button } from "../../ui/Button";
import { useArmed, useKeys } from "../../ui/hooks";
import type { Desk } from "../console/desk";
import { quizStrings } from "./strings";

/** A tap this soon after a new step was meant for the step before. */
const DOUBLE_TAP_MS = 600;
const EXTRA_SECONDS = 15;

/** Play Again is not here: it comes after the awards, where one tap too many cannot reach it. */
export function Controls(desk: Desk) {
  return desk.view.type === "podium" ? null : <Deck {...desk} />;
}

function Deck({ link, view }: Desk) {
  const t = quizStrings().controls;
  const { version, pause } = view;
  const armed = useArmed(version, DOUBLE_TAP_MS);
  const next = () => armed && link.act({ action: "next", version });
  useKeys((event) => {
    if (event.key !== " " && event.key !== "ArrowRight") return;
    const ownUse = event.key === " " ? "a, button, summary, select" : "select, .host-scores";
    if (event.target instanceof Element && event.target.closest(ownUse)) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    next();
  });

  const minor = (text: string, control: Control, waiting = false) => (
    <Button size="small" tone="paper" waiting={waiting} onPress={() => link.act(control)}>
      {text}
    </Button>
  );
  return (
    <div class="deck host-deck">
      {view.type !== "lobby" && (
        <div class="host-minor">
          {pause?.cause === "host"
            ? minor(t.resume, { action: "resume" })
            : minor(t.pause, { action: "pause" })}
          {view.type === "question" &&
            minor(t.extraTime(EXTRA_SECONDS), { action: "extraTime", seconds: EXTRA_SECONDS })}
          {view.type === "question" && minor(t.skip, { action: "skip", version }, !armed)}
          {view.type === "reveal" &&
            !view.last &&
            minor(t.skipStandings, { action: "skip", version }, !armed)}
        </div>
      )}
      <Button class="host-go" tone="green" waiting={!armed} onPress={next}>
        {whatComesNext(view)} <Icon name="next" />
      </Button>
    </div>
  );
}

function whatComesNext(view: View): string {
  const t = quizStrings().next;
  switch (view.type) {
    case "question":
      return t.reveal;
    case "reveal":
      return view.last ? t.podium : t.standings;
    case "standings":
      return view.roundOver ? t.round(view.round + 1) : t.question(view.number + 1);
    default:
      return t.start;
  }
}
