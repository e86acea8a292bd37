import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";

/** A list that the pointer has rested on, or a finger has left, for this long is sorted again. */
const HOLD_MS = 10_000;

/**
 * Keeps a live list's rows in their places while the pointer is on it or it was just touched. Rows
 * stay up to date, and new ones go to the end meanwhile. Give `ref` to the list's element.
 */
export function useSteadyOrder<T>(items: T[], keyOf: (item: T) => unknown) {
  const list = useRef<HTMLElement | null>(null);
  const ref = useCallback((element: HTMLElement | null) => {
    list.current = element;
  }, []);
  const [held, hold] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = ({ target }: Event) => {
      if (!(target instanceof Element) || target.id === "tap-cover") return;
      const inside = list.current?.contains(target) ?? false;
      hold(inside);
      clearTimeout(timer);
      if (inside) timer = setTimeout(hold, HOLD_MS, false);
    };
    for (const type of ["pointermove", "pointerdown", "input"]) {
      addEventListener(type, follow, options);
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);

  const places = useRef(new Map<unknown, number>());
  const placeOf = (item: T) => places.current.get(keyOf(item)) ?? places.current.size;
  const rows = held ? [...items].sort((a, b) => placeOf(a) - placeOf(b)) : items;
  places.current = new Map(rows.map((item, place) => [keyOf(item), place]));
  return { ref, rows };
}
