import { signal } from "@preact/signals";
import type { ErrorCode } from "../protocol";
import { en, type Strings } from "./en";

type Translations = Record<string, () => Promise<Strings>>;

/** Each is fetched only when wanted: `de: async () => (await import("./de")).de`. */
const TRANSLATIONS: Translations = {};

const table = signal(en);

/** The current table. A component that calls this follows a change of language. */
export function strings(): Strings {
  return table.value;
}

/** Switches to the first of the wanted languages that has a table, or else to English. */
export async function chooseLanguage(wanted: readonly string[], translations = TRANSLATIONS) {
  const language = wanted
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find((language) => language === en.language || language in translations);
  table.value = (await translations[language ?? en.language]?.().catch(() => en)) ?? en;
}

export function explain(code: ErrorCode): string {
  const { refusals } = strings();
  const known: Partial<Record<ErrorCode, string>> = refusals;
  return known[code] ?? refusals.unknown;
}
