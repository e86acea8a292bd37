import { strings } from "../i18n";
import type { Asking } from "../protocol";
import { Slot } from "../ui/Slot";

type Worded = Pick<Asking, "text" | "kind" | "subject" | "claim">;

/** A generated question in the reader's language; a pack's in its own. */
export function Wording({ question }: { question: Worded }) {
  const { text, kind, subject, claim } = question;
  const sentence = kind && claim === undefined && strings().questions[kind];
  if (!sentence || subject === undefined) return <bdi>{text}</bdi>;
  return <Slot sentence={sentence} value={subject} />;
}
