/**
 * Strings come in sections, each fetched with the first page that imports it and only in the
 * chosen language. To add one, copy `help/strings/` next to your page: `en.ts` is the contract,
 * `de.ts`, `es.ts` and `fr.ts` each end in `satisfies typeof en`, and `index.ts` hands the four to
 * `section`. Call the function that it returns while rendering, never as a module loads. Nothing
 * needs registering: a page is shown once `stringsLoaded` resolves, and the unit tests find every
 * folder with an `en.ts`.
 */

import { batch, signal } from "@preact/signals";

/** Each in its own words. */
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };
export type Language = keyof typeof LANGUAGES;

type Load<T> = () => Promise<{ default: T }>;
type Tables<T> = { en: Load<T> } & Record<Language, Load<NoInfer<T>>>;

/** For each section: fetches a language's table, and gives a function that puts it in place. */
const sections: ((language: Language) => Promise<() => void>)[] = [];
let wanted: Language = "en";

/** Gives a function that returns the current table. A component that calls it follows changes. */
export function section<T>(tables: Tables<T>, initial?: T): () => T {
  const table = signal(initial);
  sections.push(async (language) => {
    const loaded = await tables[language]().catch(tables.en);
    return () => {
      table.value = loaded.default;
    };
  });
  return () => {
    if (table.value === undefined) throw new Error("Strings were used before they were loaded.");
    return table.value;
  };
}

/** Brings every section imported so far into a language, all at once. */
export async function stringsLoaded(language = wanted): Promise<void> {
  wanted = language;
  const swaps = await Promise.all(sections.map((fetch) => fetch(language)));
  if (wanted !== language) return stringsLoaded();
  batch(() => {
    for (const swap of swaps) swap();
  });
}

/** The first of these tags, such as `de-AT`, whose language we speak, or else English. */
export function bestLanguage(tags: readonly string[]): Language {
  const spoken = (name: string): name is Language => Object.hasOwn(LANGUAGES, name);
  return tags.map((tag) => tag.toLowerCase().replace(/[-_].*/, "")).find(spoken) ?? "en";
}
