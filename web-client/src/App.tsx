import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayPage } from "./arcade/PlayPage";
import { strings } from "./i18n";
import { stringsLoaded } from "./i18n/section";
import { route } from "./router";
import { Button } from "./ui/Button";
import { Cabinet, Screen } from "./ui/Cabinet";
import { Heading } from "./ui/Heading";

type Load = () => Promise<ComponentType>;

/** Every page but Play, by the first part of its path. Each is fetched on its first visit. */
const LAZY_PAGES = new Map<string, Load>([
  ["leaderboard", async () => (await import("./leaderboard/LeaderboardPage")).LeaderboardPage],
  ["host", async () => (await import("./host/HostPage")).HostPage],
  ["packs", async () => (await import("./packs/PacksPage")).PacksPage],
  ["help", async () => (await import("./help/HelpPage")).HelpPage],
  ["join", async () => (await import("./room/join/JoinPage")).JoinPage],
  ["screen", async () => (await import("./room/screen/ScreenPage")).ScreenPage],
]);

export function App() {
  const { path, page } = route.value;
  const load = LAZY_PAGES.get(page);
  return load ? <LazyPage key={path} load={load} /> : <PlayPage />;
}

function LazyPage({ load }: { load: Load }) {
  const [Page, setPage] = useState<ComponentType | undefined>(undefined);
  useEffect(() => {
    load()
      .then((page) => stringsLoaded().then(() => page))
      .catch(() => LoadFailed)
      .then((page) => setPage(() => page));
  }, [load]);
  return Page ? <Page /> : null;
}

function LoadFailed() {
  const t = strings();
  return (
    <Cabinet>
      <Screen>
        <Heading>{t.pageFailed}</Heading>
        <Button onPress={() => location.reload()}>{t.reload}</Button>
      </Screen>
    </Cabinet>
  );
}
