import "./cabinet.css";
import type { ComponentChildren } from "preact";
import type { Connection } from "../net/connection";
import { Die, Meeple } from "./art";
import { ConnectionBanner } from "./ConnectionBanner";
import { Marquee } from "./Marquee";
import { Navigation } from "./Navigation";

interface Children {
  children: ComponentChildren;
}

interface Props extends Children {
  connection?: Connection;
  /** In place of the marquee. */
  header?: ComponentChildren;
  /** In place of the navigation. */
  footer?: ComponentChildren;
}

/** The machine: marquee on top, then a `Screen` and perhaps a `Deck`, then the way to other pages. */
export function Cabinet({ connection, header, footer, children }: Props) {
  return (
    <div class="hall">
      <div class="hall-pieces">
        <Meeple tone="gold" />
        <Die tone="red" pips={5} />
        <Meeple tone="blue" />
        <Die tone="paper" pips={3} />
        <Meeple tone="green" />
        <Meeple tone="red" />
      </div>
      <div class="cabinet">
        <header>{header ?? <Marquee />}</header>
        <main>
          {connection && <ConnectionBanner connection={connection} />}
          {children}
        </main>
        {footer ?? <Navigation />}
      </div>
    </div>
  );
}

/** The glass. A mood lights its edge, and `bad` also shakes it. */
export function Screen(props: Children & { class?: string; mood?: "good" | "bad" }) {
  return <div class={`screen ${props.class ?? ""} ${props.mood ?? ""}`}>{props.children}</div>;
}

/** The wooden ledge that holds the buttons. A `sticky` one stays in reach under a tall screen. */
export function Deck({ sticky, children }: Children & { sticky?: boolean }) {
  return <div class={`deck ${sticky ? "sticky" : ""}`}>{children}</div>;
}
