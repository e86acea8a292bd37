import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../i18n";
import { route } from "../router";
import { Meeple } from "../ui/art";
import { Cabinet, Screen } from "../ui/Cabinet";
import { Heading } from "../ui/Heading";
import { useTitle } from "../ui/hooks";
import { AttractScreen } from "./AttractScreen";
import { GameOverScreen } from "./GameOverScreen";
import { Game } from "./game";
import { QuestionScreen } from "./QuestionScreen";

const game = new Game();

export function PlayPage() {
  const t = strings();
  useTitle(t.brand);
  game.board = route.value.query.get("board") || undefined;
  // Only this page holds the device's token, so a tab showing another never evicts a player.
  useLayoutEffect(() => {
    game.connection.open();
    return () => game.connection.close();
  }, []);

  return (
    <Cabinet connection={game.connection}>
      <CurrentScreen key={game.board} />
    </Cabinet>
  );
}

function CurrentScreen() {
  const stage = game.stage.value;
  const playedHere = useRef(false);
  if (stage.name === "question") playedHere.current = true;
  if (game.connection.status.value === "replaced") {
    return (
      <Screen class="elsewhere">
        <Meeple tone="violet" />
        <Heading>{strings().connection.elsewhere}</Heading>
      </Screen>
    );
  }
  switch (stage.name) {
    case "attract":
      return <AttractScreen game={game} notice={stage.notice} />;
    case "question":
      return <QuestionScreen game={game} question={stage.question} outcome={stage.outcome} />;
    case "over":
      // The end of a run on another board is no news here.
      if (game.runBoard !== game.board && !playedHere.current) return <AttractScreen game={game} />;
      return (
        <GameOverScreen key={stage.run.id} game={game} run={stage.run} skipped={stage.skipped} />
      );
  }
}
