import type { ComponentChildren } from "preact";
import { useFocus } from "./hooks";

/** A screen's title. It takes the focus on appearing, so a screen reader starts there. */
export function Heading(props: { class?: string; children: ComponentChildren }) {
  const ref = useFocus<HTMLHeadingElement>();
  return (
    <h1 ref={ref} class={props.class} tabIndex={-1}>
      {props.children}
    </h1>
  );
}
