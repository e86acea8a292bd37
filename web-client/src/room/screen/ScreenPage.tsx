import "../room.css";
import { useEffect, useRef } from "preact/hooks";
import { strings } from "../../i18n";
import type { View } from "../../protocol";
import { route } from "../../router";
import { Cabinet, Screen } from "../../ui/Cabinet";
import { Heading } from "../../ui/Heading";
import { useTitle } from "../../ui/hooks";
import { showCodeInUrl } from "../address";
import { CodeForm } from "../join/CodeForm";
import { ScreenLink, useLink } from "../link";
import { explainRefusal, roomStrings } from "../strings";
import { ScreenLobby } from "./ScreenLobby";
import { ScreenPodium } from "./ScreenPodium";
import { ScreenQuestion } from "./ScreenQuestion";
import { ScreenReveal } from "./ScreenReveal";
import { ScreenStandings } from "./ScreenStandings";
import { Stage } from "./Stage";

export function ScreenPage() {
  const code = route.value.parameter;
  const t = roomStrings().screen;
  useTitle(`${t.title} · ${strings().brand}`);
  if (code) return <Watching code={code} />;
  return (
    <Cabinet>
      <CodeForm title={t.title} page="screen" />
    </Cabinet>
  );
}

function Watching({ code }: { code: string }) {
  const { screen: t, join, left } = roomStrings();
  const link = useLink(() => new ScreenLink(code));
  const view = link.view.value;
  const current = view?.room.code || code;
  useEffect(() => showCodeInUrl("screen", current), [current]);
  const refusal = link.problem.value?.code;

  if (link.left.value || refusal === "notFound") {
    return (
      <Cabinet>
        <CodeForm
          title={link.left.value ? left.deleted.title : t.title}
          page="screen"
          tried={link.left.value ? "" : current}
          refusal={refusal}
          onRetry={() => location.reload()}
        />
      </Cabinet>
    );
  }
  if (!view) {
    return (
      <Cabinet connection={link.connection}>
        <Screen>
          <Heading>{join.looking}</Heading>
          <p role="status">{refusal && explainRefusal(refusal)}</p>
        </Screen>
      </Cabinet>
    );
  }
  return (
    <Stage link={link} view={view} inviting={view.type === "lobby"}>
      <CurrentStep link={link} view={view} />
    </Stage>
  );
}

function CurrentStep({ link, view }: { link: ScreenLink; view: View }) {
  const sawPlay = useRef(false);
  if (view.type !== "podium") sawPlay.current = true;
  switch (view.type) {
    case "lobby":
      return <ScreenLobby view={view} />;
    case "question":
      return <ScreenQuestion key={view.id} link={link} view={view} />;
    case "reveal":
      return <ScreenReveal key={view.question.id} view={view} />;
    case "standings":
      return <ScreenStandings key={view.version} link={link} view={view} />;
    case "podium":
      return <ScreenPodium key={view.room.game} view={view} hurried={!sawPlay.current} />;
  }
}
