import type { ErrorCode } from "../protocol";
import { recall, remember } from "../storage";
import en from "./en";
import { bestLanguage, section, stringsLoaded } from "./section";

/** The shared section. English is built in, so that there are words even if a fetch fails. */
export const strings = section(
  {
    en: async () => ({ default: en }),
    de: () => import("./de"),
    es: () => import("./es"),
    fr: () => import("./fr"),
  },
  en,
);

/** Loads the language that was picked on this device, or else the browser's. */
export function followLanguage(): Promise<void> {
  return stringsLoaded(bestLanguage([recall("language") ?? "", ...navigator.languages]));
}

export function pickLanguage(language: string): Promise<void> {
  remember("language", language);
  return followLanguage();
}

export function explain(code: ErrorCode): string {
  const { refusals } = strings();
  const known: Partial<Record<ErrorCode, string>> = refusals;
  return known[code] ?? refusals.unknown;
}
