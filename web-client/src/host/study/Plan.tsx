import type { StudyPlan } from "../../protocol";
import { Blocks } from "../../room/study/Blocks";
import { Fold } from "../parts/fields";
import { money } from "./money";
import { researchStrings } from "./strings";

/** What follows from a study file. */
export function Plan({ plan }: { plan: StudyPlan }) {
  const { plan: t, outcomes } = researchStrings();
  const pay = [plan.leastCents, plan.mostCents].map((cents) => money(cents, plan.currency));
  const facts: [string, string][] = [
    [t.groups, plan.groups.join(", ")],
    [t.rounds, String(plan.maxRounds)],
    [t.seconds, String(plan.decisionSeconds)],
    [t.pay, pay.join(" – ")],
    [t.ids, plan.acceptedIds > 0 ? String(plan.acceptedIds) : t.anyId],
  ];
  const key = plan.quiz.map(({ situation, question, answer }): [string, string] => [
    `${situation} ${question}`,
    answer,
  ]);
  const codes = plan.codes.map(({ outcome, code }): [string, string] => [outcomes[outcome], code]);
  const list = (lines: [string, string][]) => <Blocks blocks={[{ kind: "facts", facts: lines }]} />;
  return (
    <div class="research-plan">
      {list(facts)}
      <Fold title={t.instructions}>
        <div lang={plan.language}>
          <Blocks blocks={plan.instructions} />
        </div>
      </Fold>
      <Fold title={t.key}>
        <div lang={plan.language}>{list(key)}</div>
      </Fold>
      {codes.length > 0 && <Fold title={t.codes}>{list(codes)}</Fold>}
      {plan.seed && (
        <Fold title={t.seed}>
          <code>{plan.seed}</code>
        </Fold>
      )}
    </div>
  );
}
