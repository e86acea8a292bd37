import { useState } from "preact/hooks";
import { Blocks } from "../../room/study/Blocks";
import type { Desk } from "../console/desk";
import { Confirmed } from "../parts/Dialog";
import { save } from "../parts/Downloads";
import { useTask } from "../parts/fetching";
import { Action } from "../parts/fields";
import { Trouble } from "../parts/Trouble";
import { money } from "./money";
import { researchStrings } from "./strings";

export function Data({ link, view }: Desk) {
  const t = researchStrings().data;
  const task = useTask();
  // People go on finishing, so only the rows that were in the file may be marked as paid.
  const [saved, setSaved] = useState(0);
  const { id, study } = view.console;
  if (!study) return null;
  const { ledgerRows, paidRows, totalCents, unpaidCents, currency } = study;

  const room = { id, token: link.token, name: view.room.title };
  const button = (label: string, file: string, through?: number) => {
    const route = through === undefined ? file : `${file}?through=${through}`;
    const download = async () => {
      await save(room, { route, ending: `-${file}` });
      if (through !== undefined) setSaved(through);
    };
    return <Action onPress={() => task.run(download)}>{label}</Action>;
  };
  const facts: [string, string][] = [
    [t.finished, t.of(ledgerRows, study.participants)],
    [t.total, money(totalCents, currency)],
    [t.unpaid, money(unpaidCents, currency)],
  ];
  return (
    <>
      <h2>{t.research}</h2>
      <p class="host-hint">{t.researchHint}</p>
      <div class="host-row" aria-busy={task.busy}>
        {button(t.decisions, "decisions.csv")}
        {button(t.participants, "participants.csv")}
        {button(t.design, "study.toml")}
      </div>
      <h2>{t.pay}</h2>
      <p class="host-hint">{t.payHint}</p>
      <Blocks blocks={[{ kind: "facts", facts }]} />
      <div class="host-row" aria-busy={task.busy}>
        {button(t.payments, "payments.csv", ledgerRows)}
        {button(t.prolific, "prolific.csv", ledgerRows)}
      </div>
      <Trouble problem={task.problem} />
      {saved > paidRows && (
        <Confirmed
          words={t.markPaid(paidRows + 1, saved)}
          onConfirm={() => link.act({ action: "markPaid", through: saved })}
        />
      )}
      <p class="host-hint">{t.markHint}</p>
    </>
  );
}
