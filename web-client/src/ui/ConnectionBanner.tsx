import "./connection-banner.css";
import { strings } from "../i18n";
import type { Connection } from "../net/connection";
import { Button } from "./Button";

interface Props {
  connection: Connection;
  /** For a page that is not a game. */
  words?: { replaced: string; takeOver: string };
}

/** Says when a connection is not working, and offers the way back if it takes a decision. */
export function ConnectionBanner({ connection, words }: Props) {
  const trouble = describe({ connection, words });
  return (
    <div class="banner" role="alert">
      {trouble && <p class="display">{trouble.text}</p>}
      {trouble?.action && (
        <Button size="small" tone="paper" onPress={trouble.act}>
          {trouble.action}
        </Button>
      )}
    </div>
  );
}

function describe({ connection, words }: Props) {
  const { reload } = strings();
  const t = { ...strings().connection, ...words };
  const reopen = () => connection.open();
  switch (connection.status.value) {
    case "lost":
      return { text: connection.turnedAway.value ? t.full : t.lost };
    case "open":
      return connection.turnedAway.value ? { text: t.full } : undefined;
    case "replaced":
      return { text: t.replaced, action: t.takeOver, act: reopen };
    case "refused":
      return { text: t.refused, action: t.reconnect, act: reopen };
    case "outdated":
      return { text: t.outdated, action: reload, act: () => location.reload() };
    default:
      return undefined;
  }
}
