import { useId, useState } from "preact/hooks";
import { strings } from "../../i18n";
import type { StudyConsole } from "../../protocol";
import { Button } from "../../ui/Button";
import { useArmed } from "../../ui/hooks";
import type { Desk } from "../console/desk";
import { Action, Field, Form, Toggle } from "../parts/fields";
import { researchStrings } from "./strings";

const LARGEST_SESSION = 200;
const USUAL_SIZE = 16;
const DOUBLE_TAP_MS = 600;

/** The waiting room, and the form that takes people from it into a session. */
export function Admission({ link, study }: Pick<Desk, "link"> & { study: StudyConsole }) {
  const t = researchStrings().waiting;
  const id = useId();
  const { waiting, nextSession } = study;
  const [size, setSize] = useState(String(USUAL_SIZE));
  const [first, setFirst] = useState(0);
  const [second, setSecond] = useState(0);
  const [isDryRun, setDryRun] = useState(false);
  const [people, setPeople] = useState("0");
  const armed = useArmed(nextSession, DOUBLE_TAP_MS);

  const [inFirst = 0, inSecond = 0] = [waiting[first]?.count, waiting[second]?.count];
  const available = first === second ? inFirst : Math.min(2 * inFirst, 2 * inSecond + 1);
  const needed = Number(isDryRun ? people : size);
  const start = () =>
    link.act({
      action: "startSession",
      session: nextSession,
      size: Number(size),
      groups: [first, second].map((group) => waiting[group]?.group ?? ""),
      bots: Number(size) - needed,
    });
  const groupField = (label: string, chosen: number, choose: (group: number) => void) => (
    <Field label={label}>
      <select value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
        {waiting.map(({ group }, index) => (
          <option key={group} value={index}>
            {group}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <Form id={id} class="host-stack research-card" onSubmit={start}>
      <div class="research-waiting">
        <h2>{t.title}</h2>
        {waiting.map(({ group, count }) => (
          <p key={group}>
            <b class="display">{strings().number(count)}</b> <bdi>{group}</bdi>
          </p>
        ))}
      </div>
      <div class="host-inline">
        <Count label={t.size} least={2} most={LARGEST_SESSION} value={size} onValue={setSize} />
        {waiting.length > 1 && groupField(t.first, first, setFirst)}
        {waiting.length > 1 && groupField(t.second, second, setSecond)}
      </div>
      <Toggle {...t.dryRun} on={isDryRun} onChange={setDryRun} />
      {isDryRun && (
        <Count
          label={t.people}
          least={0}
          most={Number(size) - 1}
          value={people}
          onValue={setPeople}
        />
      )}
      {needed > available ? (
        <Action disabled>{t.start(nextSession)}</Action>
      ) : (
        <Button size="small" submits={id} waiting={!armed}>
          {t.start(nextSession)}
        </Button>
      )}
      {needed > available && available > 1 && <p class="host-hint">{t.tooFew(available)}</p>}
    </Form>
  );
}

interface CountProps {
  label: string;
  least: number;
  most: number;
  value: string;
  onValue: (value: string) => void;
}

function Count({ label, least, most, value, onValue }: CountProps) {
  return (
    <Field label={label}>
      <input
        type="number"
        required
        min={least}
        max={most}
        value={value}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
    </Field>
  );
}
