import "../room.css";
import { useEffect } from "preact/hooks";
import { strings } from "../../i18n";
import { route } from "../../router";
import { Cabinet, Screen } from "../../ui/Cabinet";
import { Heading } from "../../ui/Heading";
import { useTitle } from "../../ui/hooks";
import { showCodeInUrl } from "../address";
import { CodeForm } from "../join/CodeForm";
import { ScreenLink, useLink } from "../link";
import { ROOM_MODES } from "../modes";
import { explainRefusal, roomStrings } from "../strings";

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
  const { Wall } = ROOM_MODES[view.room.mode];
  return <Wall link={link} view={view} />;
}
