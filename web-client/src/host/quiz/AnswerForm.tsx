import { useId, useState } from "preact/hooks";
import type { Asking, Given } from "../../protocol";
import { choicesOf } from "../../room/Wording";
import { Action, Chip, Chips, Field, Form, toggled } from "../parts/fields";

interface Props {
  question: Asking;
  label: string;
  action: string;
  /** Whether more than one choice may be ticked. */
  several: boolean;
  initial?: number[];
  onGive: (given: Given) => void;
}

/** Takes an answer of whatever kind the question needs: a new key, or one from paper. */
export function AnswerForm({ question, label, action, several, initial = [], onGive }: Props) {
  const id = useId();
  const [picks, setPicks] = useState(initial);
  const [text, setText] = useState("");
  const choices = choicesOf(question);
  const { format } = question;

  if (choices.length > 0) {
    return (
      <Form onSubmit={() => onGive({ choices: picks })}>
        <Chips legend={label}>
          {choices.map((choice, index) => (
            <Chip
              key={index}
              radio={several ? undefined : id}
              label={choice}
              on={picks.includes(index)}
              onChange={(on) => setPicks(toggled(several ? picks : [], index, on))}
            />
          ))}
        </Chips>
        <Action disabled={picks.length === 0}>{action}</Action>
      </Form>
    );
  }
  const typed = {
    required: true,
    value: text,
    onInput: (event: { currentTarget: HTMLInputElement }) => setText(event.currentTarget.value),
  };
  return (
    <Form
      class="host-inline"
      onSubmit={() => onGive(format === "text" ? { text } : { number: Number(text) })}
    >
      <Field label={label}>
        {format === "text" ? (
          <input maxLength={100} autocomplete="off" {...typed} />
        ) : (
          <input type="number" step={format === "year" ? 1 : "any"} {...typed} />
        )}
      </Field>
      <Action>{action}</Action>
    </Form>
  );
}
