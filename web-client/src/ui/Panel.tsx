import "./panel.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Tone } from "./art";

interface Props {
  title: ComponentChildren;
  tone: Tone;
  class?: string;
  children: ComponentChildren;
}

/** A card with a coloured title band, like a title deed. */
export function Panel({ title, tone, children, class: extra = "" }: Props) {
  const id = useId();
  return (
    <section class={`panel ${tone} ${extra}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <div class="panel-body">{children}</div>
    </section>
  );
}
