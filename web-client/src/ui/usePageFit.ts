import "./page-fit.css";
import { useLayoutEffect } from "preact/hooks";
import { strings } from "../i18n";

/** The values of `--fit`. The last sets the choices in one column, which suits long ones. */
const STEPS = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];
/** From this step on, the links at the foot of the page may drop out of sight. */
const WITHOUT_LINKS = 0.6;

/**
 * Tightens a question's page, by `--fit` in its style sheets, until question, clock and choices are
 * all in sight. If they cannot be, the page scrolls under the clock. It does not follow the page's
 * every change, as choices must not move under a finger: only `state`, the language and the window.
 */
export function usePageFit(...state: unknown[]): void {
  useLayoutEffect(() => {
    const page = document.documentElement;
    /** Where the game ends, above the links to other pages. */
    const endAt = (step: number) => {
      page.style.setProperty("--fit", String(step));
      return (document.querySelector("main")?.getBoundingClientRect().bottom ?? 0) + scrollY;
    };
    const fitsAt = (step: number) =>
      endAt(step) <= page.clientHeight &&
      (step <= WITHOUT_LINKS || page.scrollHeight <= page.clientHeight);
    const tighten = () => {
      const question = document.querySelector("h1")?.textContent ?? "";
      page.style.setProperty("--question-length", String(question.length));
      page.classList.remove("scrolls");
      if (STEPS.some(fitsAt)) return;
      const ends = STEPS.map(endAt);
      endAt(STEPS[ends.indexOf(Math.min(...ends))] ?? 1);
      page.classList.add("scrolls");
    };
    const listening = new AbortController();
    const { signal } = listening;
    // After each `Fit` on the page has found its size.
    const soon = () => queueMicrotask(() => queueMicrotask(() => signal.aborted || tighten()));
    addEventListener("resize", soon, { signal });
    document.fonts.addEventListener("loadingdone", soon, { signal });
    soon();
    return () => {
      listening.abort();
      page.style.removeProperty("--fit");
      page.classList.remove("scrolls");
    };
  }, [strings().language, ...state]);
}
