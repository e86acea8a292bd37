import type { View } from "../../protocol";
import type { Desk } from "../console/desk";
import { ControlDeck, type Minor } from "../quiz/ControlDeck";
import { quizStrings } from "../quiz/strings";
import { boardHostStrings } from "./strings";

export function BoardControls({ link, view }: Desk) {
  const t = boardHostStrings().controls;
  const { type, version } = view;
  if (type === "podium") return null;
  const timed = type === "wager" || type === "buzzers" || type === "question";
  const hasFloor = view.type === "question" && view.clue?.responder !== undefined;
  const isBetween = type === "board" || (view.type === "reveal" && view.ahead?.next === "board");
  const minors: (Minor | false)[] = [
    timed && { text: quizStrings().controls.skip, control: { action: "skip", version } },
    isBetween && { text: t.standings, key: "l", control: { action: "standings", version } },
    hasFloor && {
      text: t.right,
      key: "y",
      tone: "green",
      control: { action: "rule", right: true, version },
    },
    hasFloor && {
      text: t.wrong,
      key: "n",
      tone: "red",
      control: { action: "rule", right: false, version },
    },
  ];
  return (
    <ControlDeck
      link={link}
      view={view}
      next={whatComesNext(view)}
      timed={timed}
      minors={minors}
      keepsArrows={type === "board"}
    />
  );
}

function whatComesNext(view: View): string {
  const t = { ...quizStrings().next, ...boardHostStrings().next };
  switch (view.type) {
    case "board":
      return t.cheapest;
    case "wager":
      return t.clue;
    case "buzzers":
      return view.open ? t.reveal : t.buzzers;
    case "question":
      return t.reveal;
    case "reveal":
    case "standings":
      return t[view.ahead?.next ?? "board"];
    default:
      return t.board;
  }
}
