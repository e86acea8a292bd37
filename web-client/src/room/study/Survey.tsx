import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Form, type FormProps, Options } from "./forms";

/** One question of the exit survey, whose text is the page's title. */
export function Survey({
  prompt,
  waiting,
  refusal,
  send,
  title,
}: FormProps<"survey"> & { title: string }) {
  const { field, button, skip } = prompt;
  const [choice, setChoice] = useState<number | undefined>(undefined);
  const [text, setText] = useState("");
  const submit = () =>
    send(
      field.kind === "choice"
        ? { choice }
        : field.kind === "number"
          ? { number: Number(text) }
          : { text },
    );
  const typed = {
    required: true,
    "aria-label": title,
    onInput: (event: { currentTarget: { value: string } }) => setText(event.currentTarget.value),
  };
  return (
    <>
      <Form button={button} waiting={waiting} onSubmit={submit}>
        {field.kind === "choice" && (
          <Options
            legend={title}
            hidesLegend
            options={field.options}
            chosen={choice}
            onChoose={setChoice}
          />
        )}
        {field.kind === "number" && (
          <div class="study-field">
            <input
              type="number"
              step="any"
              min={field.min ?? undefined}
              max={field.max ?? undefined}
              {...typed}
            />
          </div>
        )}
        {field.kind === "text" && (
          <div class="study-field">
            <textarea rows={5} maxLength={field.maxLength} {...typed} />
          </div>
        )}
        {refusal && (
          <p class="notice" role="alert">
            {refusal}
          </p>
        )}
      </Form>
      {skip && (
        <Button size="small" tone="paper" waiting={waiting} onPress={() => send({})}>
          {skip}
        </Button>
      )}
    </>
  );
}
