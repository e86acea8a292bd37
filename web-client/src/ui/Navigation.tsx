import "./navigation.css";
import { strings } from "../i18n";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { route } from "../router";
import { muted, toggleSound } from "../sound";
import { Icon } from "./art";

const PAGES = [
  ["play", ""],
  ["join", "join"],
  ["leaderboard", "leaderboard"],
  ["host", "host"],
  ["help", "help"],
] as const;

export function Navigation({ sound = true }: { sound?: boolean }) {
  const t = strings();
  // A pack's arcade, its leaderboard and its rules lead to each other.
  const board = route.value.query.get("board");
  const query = (page: string) =>
    board && page !== "join" && page !== "host" ? `?board=${encodeURIComponent(board)}` : "";
  return (
    <nav class="navigation display" aria-label={t.navigation}>
      {PAGES.map(([page, path]) => (
        <a
          key={page}
          href={`#/${path}${query(page)}`}
          aria-current={route.value.page === path ? "page" : undefined}
        >
          {t.pages[page]}
        </a>
      ))}
      <LanguagePicker />
      {sound && <SoundButton />}
    </nav>
  );
}

export function SoundButton() {
  const t = strings();
  return (
    <button
      type="button"
      aria-label={t.sound}
      title={t.sound}
      aria-pressed={!muted.value}
      onClick={toggleSound}
    >
      <Icon name={muted.value ? "quiet" : "loud"} />
    </button>
  );
}
