import "./join.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Meeple } from "../../ui/art";
import { Button } from "../../ui/Button";
import { Deck, Screen } from "../../ui/Cabinet";

interface Props {
  /** The label of the one button. */
  action: string;
  busy?: boolean;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form on the glass with its button on the deck, as on every page before a seat. */
export function Entrance({ action, busy, onSubmit, children }: Props) {
  const id = useId();
  return (
    <>
      <Screen>
        <form
          id={id}
          class="entrance"
          onSubmit={(event) => {
            event.preventDefault();
            if (!busy) onSubmit();
          }}
        >
          <div class="entrance-pieces">
            <Meeple tone="blue" />
            <Meeple tone="gold" />
            <Meeple tone="red" />
          </div>
          {children}
        </form>
      </Screen>
      <Deck>
        <Button size="big" tone="green" class={busy ? "pressed" : ""} submits={id} waiting={busy}>
          {action}
        </Button>
      </Deck>
    </>
  );
}
