import "./attract.css";
import { strings } from "../i18n";
import type { ArcadeInfo } from "../protocol";
import { play } from "../sound";
import { Button } from "../ui/Button";
import { Deck, Screen } from "../ui/Cabinet";
import { Heading } from "../ui/Heading";
import { useGoKey } from "../ui/hooks";
import { personalBest } from "./best";
import type { Game, Notice } from "./game";
import { formatBounds, useArcadeInfo } from "./info";
import { Refusal } from "./Refusal";
import { Tabletop } from "./Tabletop";

interface Props {
  game: Game;
  notice?: Notice;
}

export function AttractScreen({ game, notice }: Props) {
  const { attract: t, notices, number, brand } = strings();
  const { info, closed } = useArcadeInfo(game.board, game.connection.status.value === "lost");
  const champion = info?.champion;
  const best = personalBest(game.board).score;
  const start = () => {
    play("start");
    game.start();
  };
  useGoKey(() => closed || start());

  return (
    <>
      <Screen class="attract">
        <div class="attract-scores display">
          {champion && (
            <p>
              {t.highScore} <b>{number(champion.score)}</b>{" "}
              {champion.signed && <bdi>{champion.playerName}</bdi>}
            </p>
          )}
          {best > 0 && (
            <p>
              {t.yourBest} <b>{number(best)}</b>
            </p>
          )}
        </div>
        <Tabletop />
        <Heading>{game.board ? <bdi>{info?.title ?? brand}</bdi> : t.title}</Heading>
        {!closed && <Rules rules={info} />}
        {notice && (
          <p class="notice" role="alert">
            {notices[notice]}
          </p>
        )}
        {closed ? (
          <p class="notice" role="alert">
            {t.closed}
          </p>
        ) : (
          <Refusal game={game} />
        )}
      </Screen>
      {!closed && (
        <Deck>
          <Button size="big" class={game.pending.value ? "pressed" : "beckoning"} onPress={start}>
            {t.start}
          </Button>
        </Deck>
      )}
    </>
  );
}

/** Until the rules are known it only holds their place, so that nothing moves when they come. */
function Rules({ rules }: { rules: ArcadeInfo | undefined }) {
  const t = strings().attract;
  const counters = [
    ["blue", rules?.answers, t.answers],
    ["green", rules?.seconds, t.seconds],
    ["red", rules && { min: rules.lives, max: rules.lives }, t.lives],
  ] as const;
  return (
    <ul class={`attract-rules display ${rules ? "" : "unknown"}`}>
      {counters.map(([tone, count, unit]) => (
        <li key={tone} class={tone}>
          <b>{count && formatBounds(count)}</b> {unit(count?.max ?? 2)}
        </li>
      ))}
    </ul>
  );
}
