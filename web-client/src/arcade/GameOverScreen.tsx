import "./game-over.css";
import { useEffect } from "preact/hooks";
import { strings } from "../i18n";
import type { GameOver } from "../protocol";
import { play } from "../sound";
import { Meeple } from "../ui/art";
import { Button } from "../ui/Button";
import { Deck, Screen } from "../ui/Cabinet";
import { Confetti } from "../ui/Confetti";
import { Heading } from "../ui/Heading";
import { useArmed, useGoKey } from "../ui/hooks";
import { personalBest } from "./best";
import type { Game } from "./game";
import { NAME_FORM, NameForm } from "./NameForm";
import { Refusal } from "./Refusal";
import { Standings } from "./Standings";

const DOUBLE_TAP_MS = 500;

interface Props {
  game: Game;
  run: GameOver;
  skipped: boolean;
}

export function GameOverScreen({ game, run, skipped }: Props) {
  const { over: t, number } = strings();
  const best = personalBest(game.runBoard);
  const isBest = best.id === run.id;
  const naming = run.topTen && !run.signed && !skipped;
  const armed = useArmed(naming, DOUBLE_TAP_MS);
  const leaderboard = game.leaderboard.value;
  const again = () => {
    play("start");
    game.start();
  };
  useGoKey(() => armed && !naming && again());
  useEffect(() => play(isBest ? "best" : "over"), [isBest]);

  return (
    <>
      {(isBest || run.completed) && <Confetti />}
      <Screen class="over">
        <div class="tally display">
          <Heading key={naming}>{run.completed ? t.completed : t.title}</Heading>
          <div id="tally" role="status">
            <p class="tally-score">
              <Meeple tone="blue" />
              <span>
                <b>{number(run.score)}</b> {t.points(run.score)}
              </span>
              <Meeple tone="red" />
            </p>
            {run.rank !== undefined && run.runs !== undefined && (
              <p class="tally-rank">{t.rank(run.rank, run.runs)}</p>
            )}
            {isBest && <p class="tally-ribbon">{t.newBest}</p>}
            {!isBest && best.score > 0 && <p class="tally-best">{t.best(best.score)}</p>}
            {!run.saved && <p class="notice">{t.notSaved}</p>}
          </div>
          {!naming && <Refusal game={game} />}
        </div>
        {naming && <NameForm game={game} />}
        {!naming && leaderboard && <Standings leaderboard={leaderboard} run={run} />}
      </Screen>
      <Deck sticky={!naming}>
        {naming ? (
          <>
            <Button tone="green" submits={NAME_FORM} waiting={!armed}>
              {t.sign}
            </Button>
            <Button tone="paper" waiting={!armed} onPress={() => game.skipSigning()}>
              {t.skip}
            </Button>
          </>
        ) : (
          <Button
            key="again"
            size="big"
            class={game.pending.value ? "pressed" : ""}
            waiting={!armed}
            onPress={again}
          >
            {t.again}
          </Button>
        )}
      </Deck>
    </>
  );
}
