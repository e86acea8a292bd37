import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * False for the first `ms` after `screen` changes, so that the second half of a double tap cannot
 * press whatever has just appeared under the finger.
 */
export function useArmed(screen: unknown, ms: number): boolean {
  const [armedFor, arm] = useState<{ screen: unknown } | undefined>(undefined);
  useLayoutEffect(() => {
    const timer = setTimeout(() => arm({ screen }), ms);
    return () => clearTimeout(timer);
  }, [screen, ms]);
  return armedFor !== undefined && armedFor.screen === screen;
}

/** A ref that takes the focus when its element appears. */
export function useFocus<T extends HTMLElement>(wanted = true) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus();
  }, [wanted]);
  return ref;
}

/** Hears plain key presses anywhere on the page, except in a text field. */
export function useKeys(handler: (event: KeyboardEvent) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return;
      // A held Enter would otherwise click every button that takes the focus.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (!event.repeat) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Enter or Space, unless a focused button or link has its own use for the key. */
export function useGoKey(go: () => void): void {
  useKeys((event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.target instanceof Element && event.target.closest("a, button")) return;
    event.preventDefault();
    go();
  });
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Whether a media query matches. */
export function useMedia(media: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(media).matches);
  useLayoutEffect(() => {
    const query = matchMedia(media);
    query.onchange = () => setMatches(query.matches);
    return () => {
      query.onchange = null;
    };
  }, [media]);
  return matches;
}
