import "./attract.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { strings } from "../i18n";
import { useLeaderboard } from "../leaderboard/useLeaderboard";
import type { RankedScore } from "../protocol";
import { play } from "../sound";
import { Button } from "../ui/Button";
import { Deck, Screen } from "../ui/Cabinet";
import { Heading } from "../ui/Heading";
import { useGoKey } from "../ui/hooks";
import { personalBest } from "./best";
import type { Game, Notice } from "./game";
import { Refusal } from "./Refusal";
import { Tabletop } from "./Tabletop";

interface Props {
  game: Game;
  notice?: Notice;
}

export function AttractScreen(props: Props) {
  return props.game.board ? <PackAttract {...props} /> : <ClassicAttract {...props} />;
}

function ClassicAttract(props: Props) {
  return <Attract {...props} title={strings().attract.title} champion={useChampion()} />;
}

/** Only its leaderboard tells a pack's title. */
function PackAttract(props: Props) {
  const { leaderboard, problem } = useLeaderboard(props.game.board);
  const title = leaderboard?.title ?? strings().brand;
  return (
    <Attract
      {...props}
      title={<bdi>{title}</bdi>}
      champion={leaderboard?.scores[0]}
      closed={problem === "unknown"}
    />
  );
}

function Attract(
  props: Props & { title: ComponentChildren; champion?: RankedScore; closed?: boolean },
) {
  const { game, notice, title, champion, closed } = props;
  const { attract: t, notices, number } = strings();
  const best = personalBest(game.board).score;
  const start = () => {
    play("start");
    game.start();
  };
  useGoKey(start);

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
        <Heading>{title}</Heading>
        <ul class="attract-rules display">
          {!game.board && (
            <li class="blue">
              <b>4</b> {t.answers}
            </li>
          )}
          <li class="green">
            <b>10</b> {t.seconds}
          </li>
          <li class="red">
            <b>2</b> {t.lives}
          </li>
        </ul>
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
      <Deck>
        <Button size="big" class={game.pending.value ? "pressed" : "beckoning"} onPress={start}>
          {t.start}
        </Button>
      </Deck>
    </>
  );
}

/** The best run of all time. It is only an ornament, so a failure to fetch it goes unsaid. */
function useChampion() {
  const [champion, setChampion] = useState<RankedScore | undefined>(undefined);
  useEffect(() => {
    fetch("api/scores")
      .then((response) => response.json())
      .then((top: { scores?: RankedScore[] }) => setChampion(top.scores?.[0]))
      .catch(() => {});
  }, []);
  return champion;
}
