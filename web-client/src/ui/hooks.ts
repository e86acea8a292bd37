import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * False for the first `ms` after `screen` changes, so that a tap or a key that was meant for the
 * screen before cannot press what has just appeared. Double taps need nothing: see `doubleTap.ts`.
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

/** Whether a component is inside a modal dialog. While one is open, only those hear keys. */
export const InDialog = createContext(false);

const CONTROLS = "a, button, summary, input";

/** The controls that were clicked since the last Tab. They may have the focus, but by accident. */
let clicked = new WeakSet<Element>();

export function trackClickedControls(): void {
  const onPointerDown = ({ target }: Event) => {
    if (!(target instanceof Element)) return;
    const control = target.closest("label")?.control ?? target.closest(CONTROLS);
    if (control) clicked.add(control);
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "Tab") clicked = new WeakSet();
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
}

/** Whether the key types or picks something in the field that has the focus. */
function isForField({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]")) return key.startsWith("Arrow");
  return target.matches("input:not([type=checkbox], [type=file]), select, textarea");
}

/** Hears plain key presses anywhere on the page, except those that a field or a dialog takes. */
export function useKeys(handler: (event: KeyboardEvent) => void): void {
  const inDialog = useContext(InDialog);
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isForField(event)) return;
      // A held Enter would otherwise click every button that takes the focus.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat || (!inDialog && document.querySelector("dialog[open]"))) return;
      latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

interface GoKeyOptions {
  keys?: string[];
  /** Also takes the key from a control that has the focus only because it was clicked. */
  afterClick?: boolean;
}

/** Enter or Space, unless the focused control has its own use for the key. */
export function useGoKey(go: () => void, options: GoKeyOptions = {}): void {
  const { keys = ["Enter", " "], afterClick = false } = options;
  useKeys((event) => {
    if (!keys.includes(event.key)) return;
    const control = event.target instanceof Element && event.target.closest<HTMLElement>(CONTROLS);
    if (control && !(afterClick && clicked.has(control))) return;
    event.preventDefault();
    // It would be pressed when the key is released.
    if (control) control.blur();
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
