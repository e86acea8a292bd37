import { strings } from "../../i18n";
import type { Correction, Review } from "../../protocol";
import { roomStrings } from "../../room/strings";
import { choicesOf, Wording } from "../../room/Wording";
import type { Desk } from "../console/desk";
import { Confirmed } from "../parts/Dialog";
import { Action, Fold } from "../parts/fields";
import { Trouble } from "../parts/Trouble";
import { useSteadyOrder } from "../parts/useSteadyOrder";
import { hostStrings } from "../strings";
import { AnswerForm } from "./AnswerForm";
import { Answers, openQuestion, summarise, useReview, useReviewed } from "./Answers";
import { quizStrings } from "./strings";

/**
 * Every question so far, newest first, with its answers folded away. The corrections in force come
 * last, so that making one moves nothing.
 */
export function Questions(desk: Desk) {
  const t = quizStrings().review;
  const { data, problem } = useReview(desk);
  const { corrections } = desk.view.console;
  const newestFirst = [...(data?.questions ?? [])].reverse();
  const list = useSteadyOrder(newestFirst, ({ question }) => question.id);
  return (
    <>
      <Trouble problem={problem} />
      {data?.questions.length === 0 && <p class="host-hint">{t.none}</p>}
      <div ref={list.ref} class="host-asked">
        {list.rows.map((asked) => (
          <Fold
            key={asked.question.id}
            title={
              <>
                <b class="host-number">{asked.question.number}</b>{" "}
                <span>
                  <Wording question={asked.question} /> <small>{summarise(asked)}</small>
                </span>
              </>
            }
          >
            <Question {...desk} id={asked.question.id} />
          </Fold>
        ))}
        <Fold title={t.corrections(corrections.length)}>
          {corrections.length === 0 && <p class="host-hint">{t.noCorrections}</p>}
          <ul class="host-list">
            {corrections.map((correction) => (
              <li key={correction.id} class="host-spread">
                <span>{describe(correction, data)}</span>
                <Action
                  onPress={() => desk.link.act({ action: "undo", correction: correction.id })}
                >
                  {hostStrings().undo}
                </Action>
              </li>
            ))}
          </ul>
        </Fold>
      </div>
    </>
  );
}

function Question({ id, ...desk }: Desk & { id: number }) {
  const t = quizStrings().review;
  const { link, view } = desk;
  const asked = useReviewed(desk, id);
  if (!asked) return null;
  const { question } = asked;
  const anotherIsOpen = (openQuestion(view) ?? id) !== id;
  return (
    <>
      <Answers link={link} asked={asked} />
      {question.format !== "text" && (
        <Fold title={t.regrade.title}>
          <AnswerForm
            question={question}
            label={t.regrade.label}
            action={t.regrade.action}
            several
            initial={asked.correctAnswers}
            onGive={(key) => link.act({ action: "regrade", question: id, key })}
          />
        </Fold>
      )}
      <div class="host-row">
        {!asked.voided && (
          <Action onPress={() => link.act({ action: "void", question: id })}>{t.void}</Action>
        )}
        {view.room.code && !anotherIsOpen && (
          <Confirmed
            words={t.replay}
            onConfirm={() => link.act({ action: "replay", question: id })}
          />
        )}
      </div>
    </>
  );
}

function describe(correction: Correction, review: Review | undefined): string {
  const { kind, number, name = "", points = 0 } = correction;
  const answer = wordAnswer(correction, review);
  const { corrections: t } = quizStrings();
  const what = t[kind]({ name, answer, points: roomStrings().signed(points) });
  return number === undefined ? what : `${strings().run.question(number)} · ${what}`;
}

/** The server spells True and False in English. */
function wordAnswer({ question: id, answer = "" }: Correction, review: Review | undefined): string {
  const question = review?.questions.find(({ question }) => question.id === id)?.question;
  return (question && choicesOf(question)[question.answers.indexOf(answer)]) ?? answer;
}
