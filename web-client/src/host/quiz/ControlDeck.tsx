import type { Control } from "../../protocol";
import { Icon } from "../../ui/art";
import { Button } from "../../ui/Button";
import { useArmed, useKeys } from "../../ui/hooks";
import type { Desk } from "../console/desk";
import { quizStrings } from "./strings";

/** A tap this soon after a new step was meant for the step before. */
const DOUBLE_TAP_MS = 600;
const EXTRA_SECONDS = 15;

/** A small button, and the key that presses it. With a `version` it belongs to that step. */
export interface Minor {
  text: string;
  control: Control;
  key?: string;
  /** Makes it one of a pair that has a row of its own. */
  tone?: "green" | "red";
}

interface Props extends Desk {
  /** What the big button leads to. */
  next: string;
  /** Whether a clock is running that can be given more time. */
  timed: boolean;
  minors: (Minor | false)[];
  /** Whether the step has its own use for the arrow keys. */
  keepsArrows?: boolean;
}

/** The big button that moves the game on, under the small ones. */
export function ControlDeck({ link, view, next, timed, minors, keepsArrows }: Props) {
  const t = quizStrings().controls;
  const { version, pause } = view;
  const armed = useArmed(version, DOUBLE_TAP_MS);
  const isWaiting = (control: Control) => control.version !== undefined && !armed;
  const act = (control: Control) => isWaiting(control) || link.act(control);
  const goOn = () => act({ action: "next", version });
  const offered: (Minor | false)[] = [
    pause?.cause === "host"
      ? { text: t.resume, control: { action: "resume" } }
      : { text: t.pause, control: { action: "pause" } },
    timed && {
      text: t.extraTime(EXTRA_SECONDS),
      control: { action: "extraTime", seconds: EXTRA_SECONDS },
    },
    ...minors,
  ];
  const small = view.type === "lobby" ? [] : offered.filter((minor) => minor !== false);
  small.sort((a, b) => Number(!a.tone) - Number(!b.tone));

  useKeys((event) => {
    const minor = small.find(({ key }) => key === event.key.toLowerCase());
    const scrolls = event.target instanceof Element && event.target.closest(".host-scores");
    const goesOn = event.key === "ArrowRight" && !keepsArrows && !scrolls;
    if (!minor && !goesOn) return;
    event.preventDefault();
    if (minor) act(minor.control);
    else goOn();
  });

  return (
    <div class="deck host-deck">
      {small.length > 0 && (
        <div class="host-minor">
          {small.map(({ text, control, tone }, place) => (
            <Button
              key={place}
              size="small"
              tone={tone ?? "paper"}
              waiting={isWaiting(control)}
              onPress={() => act(control)}
            >
              {text}
            </Button>
          ))}
        </div>
      )}
      <Button class="host-go" tone="green" waiting={!armed} onPress={goOn}>
        {next} <Icon name="next" />
      </Button>
    </div>
  );
}
