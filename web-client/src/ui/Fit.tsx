import "./fit.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepFitted, type OnFit } from "./fitting";

interface Props {
  /** The largest type, in em. */
  most?: number;
  onFit?: OnFit;
  class?: string;
  children: ComponentChildren;
}

/**
 * Sets its content in the largest type that fits its box, by measuring. Wherever a page cannot
 * grow, users' text goes in one of these, with a `height` or `max-height` from the layout. In a box
 * that can grow, it only keeps words whole.
 */
export function Fit({ most = 1, onFit, class: extra = "", children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (ref.current ? keepFitted(ref.current, most, onFit) : undefined),
    [most, onFit],
  );
  return (
    <div ref={ref} class={`fit ${extra}`}>
      <div>{children}</div>
    </div>
  );
}
