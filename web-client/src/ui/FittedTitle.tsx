import "./fitted-title.css";
import { Fit } from "./Fit";
import { Heading } from "./Heading";

/** On a phone a longer title has a row to itself. */
const SHORT = 24;

/** A room's or a pack's title in a bar. */
export function FittedTitle({ title }: { title: string }) {
  return (
    <Fit class={`fitted-title ${title.length > SHORT ? "long" : ""}`}>
      <Heading>
        <bdi>{title}</bdi>
      </Heading>
    </Fit>
  );
}
