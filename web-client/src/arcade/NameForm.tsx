import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../i18n";
import { recall } from "../storage";
import { useFocus } from "../ui/hooks";
import type { Game } from "./game";
import { Refusal } from "./Refusal";

export const NAME_FORM = "name-form";
/** Keeps a pasted essay within one message. The server has the real, shorter limit. */
const LONGEST_INPUT = 200;

/** Asks for a name. Its buttons are on the deck. */
export function NameForm({ game }: { game: Game }) {
  const t = strings().over;
  const [name, setName] = useState(() => recall("name") ?? "");
  const input = useFocus<HTMLInputElement>();
  const refusal = game.refusal.value;
  useLayoutEffect(() => {
    if (refusal) input.current?.focus();
  }, [refusal, input]);

  return (
    <form
      id={NAME_FORM}
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        game.sign(name);
      }}
    >
      <h2 id="top-ten">{t.topTen}</h2>
      <label class="display" for="name">
        {t.name}
      </label>
      <input
        ref={input}
        id="name"
        type="text"
        dir="auto"
        value={name}
        maxLength={LONGEST_INPUT}
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        aria-invalid={refusal?.startsWith("name")}
        aria-describedby={refusal ? "name-refusal" : "top-ten tally"}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Refusal game={game} id="name-refusal" />
    </form>
  );
}
