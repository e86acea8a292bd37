import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Given, StudyPrompt } from "../../protocol";
import { Button } from "../../ui/Button";
import { useArmed } from "../../ui/hooks";
import type { PlayerLink } from "../player";
import { arrival } from "./arrival";

/** A tap this soon after a new prompt was meant for the one before. */
const DOUBLE_TAP_MS = 350;
const LONGEST_ID = 200;

interface FormProps<Form extends StudyPrompt["form"]> {
  prompt: Extract<StudyPrompt, { form: Form }>;
  waiting: boolean;
  send: (given: Given) => void;
}

export function Prompt({ link, prompt }: { link: PlayerLink; prompt: StudyPrompt }) {
  const { question } = prompt;
  const sent = link.sentFor(question);
  const waiting = !useArmed(question, DOUBLE_TAP_MS) || sent !== undefined;
  const form = { waiting, send: (given: Given) => link.answer({ ...given, question }) };
  switch (prompt.form) {
    case "consent": {
      // The server words its refusal of an id as the study file does.
      const refusal = link.refusal.value && link.problem.value?.message;
      return <Consent prompt={prompt} {...form} refusal={refusal} />;
    }
    case "quiz":
      return <Quiz prompt={prompt} {...form} />;
    case "decision":
      return <Decision prompt={prompt} {...form} chosen={sent?.answer.choice} />;
    case "proceed":
      return (
        <Button waiting={waiting} onPress={() => form.send({})}>
          {prompt.button}
        </Button>
      );
    default:
      return null;
  }
}

function Consent({ prompt, waiting, send, refusal }: FormProps<"consent"> & { refusal?: string }) {
  const [given] = useState(arrival);
  const { groups } = prompt;
  const linked = groups.findIndex((group) => group.toLowerCase() === given.group.toLowerCase());
  const known = groups.length === 1 ? 0 : linked;
  const [id, setId] = useState(given.id);
  const [group, setGroup] = useState(known);
  const refusalId = useId();
  const submit = () =>
    send({ text: `${id}\n${given.assignment.slice(0, LONGEST_ID)}`, choice: group });
  return (
    <Form button={prompt.button} waiting={waiting} onSubmit={submit}>
      <label class="study-field">
        <span>{prompt.idLabel}</span>
        <input
          required
          value={id}
          maxLength={LONGEST_ID}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={refusal !== undefined}
          aria-describedby={refusal && refusalId}
          onInput={(event) => setId(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <p id={refusalId} class="notice" role="alert">
          {refusal}
        </p>
      )}
      {known < 0 && (
        <Options legend={prompt.groupLabel} options={groups} chosen={group} onChoose={setGroup} />
      )}
    </Form>
  );
}

function Quiz({ prompt: { questions, button }, waiting, send }: FormProps<"quiz">) {
  const [choices, setChoices] = useState(questions.map(({ chosen }) => chosen ?? -1));
  const choose = (index: number, choice: number) =>
    setChoices((old) => old.map((other, at) => (at === index ? choice : other)));
  return (
    <Form button={button} waiting={waiting} onSubmit={() => send({ choices })}>
      {questions.map(({ text, options, chosen, verdict }, index) => (
        <Options
          key={text}
          legend={text}
          note={choices[index] === chosen ? verdict : undefined}
          options={options}
          chosen={choices[index]}
          onChoose={(choice) => choose(index, choice)}
        />
      ))}
    </Form>
  );
}

/** All options look alike, so that none is suggested. */
function Decision({ prompt, waiting, send, chosen }: FormProps<"decision"> & { chosen?: number }) {
  return (
    <div class="study-decision">
      {prompt.options.map(({ label, detail }, choice) => (
        <Button
          key={label}
          tone="paper"
          class={choice === chosen ? "pressed" : ""}
          waiting={waiting}
          onPress={() => send({ choice })}
        >
          <b>{label}</b> <small>{detail}</small>
        </Button>
      ))}
    </div>
  );
}

function Form(props: {
  button: string;
  waiting: boolean;
  onSubmit: () => void;
  children: ComponentChildren;
}) {
  const id = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form id={id} class="study-form" onSubmit={submit}>
      {props.children}
      <Button submits={id} waiting={props.waiting}>
        {props.button}
      </Button>
    </form>
  );
}

interface OptionsProps {
  legend: string;
  note?: string;
  options: string[];
  chosen: number | undefined;
  onChoose: (choice: number) => void;
}

function Options({ legend, note, options, chosen, onChoose }: OptionsProps) {
  const name = useId();
  return (
    <fieldset class="study-options">
      <legend>
        {legend} {note && <em>{note}</em>}
      </legend>
      {options.map((option, choice) => (
        <label key={option}>
          <input
            type="radio"
            required
            name={name}
            checked={choice === chosen}
            onChange={() => onChoose(choice)}
          />
          {option}
        </label>
      ))}
    </fieldset>
  );
}
