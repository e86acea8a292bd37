import "./button.css";
import type { ComponentChildren } from "preact";
import type { Tone } from "./art";
import { useFocus } from "./hooks";

interface Props {
  tone?: Tone;
  size?: "small" | "big";
  /** Ignores presses but, unlike a disabled button, keeps its look and the focus. */
  waiting?: boolean;
  focused?: boolean;
  /** Makes it a toggle. */
  on?: boolean;
  /** The id of a form to submit. */
  submits?: string;
  class?: string;
  onPress?: () => void;
  children: ComponentChildren;
}

export function Button(props: Props) {
  const { tone = "gold", size = "", waiting = false, submits } = props;
  const ref = useFocus<HTMLButtonElement>(props.focused ?? false);
  return (
    <button
      ref={ref}
      type={submits ? "submit" : "button"}
      form={submits}
      class={`button ${tone} ${size} ${props.class ?? ""}`}
      aria-disabled={waiting}
      aria-pressed={props.on}
      onClick={(event) => (waiting ? event.preventDefault() : props.onPress?.())}
    >
      {props.children}
    </button>
  );
}
