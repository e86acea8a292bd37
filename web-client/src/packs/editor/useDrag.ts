import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Held this near the list's edge, a row scrolls it. */
const EDGE_PX = 40;
const SCROLL_EVERY_MS = 30;

/**
 * Drags a row of a list whose rows are equally high, by mouse or by finger. `gap` is the number of
 * rows above the place where it would land. Escape puts it back.
 */
export function useDrag(
  list: RefObject<HTMLElement | null>,
  rowHeight: number,
  onDrop: (id: string, gap: number) => void,
) {
  const [drag, setDrag] = useState<{ id: string; gap?: number } | undefined>(undefined);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  const stop = useRef(() => {});
  useEffect(() => () => stop.current(), []);

  const start = (id: string, event: PointerEvent) => {
    const box = list.current;
    if (!box || event.button !== 0) return;
    event.preventDefault();
    stop.current();
    let y: number | undefined;
    const gapAt = (y: number) =>
      Math.max(0, Math.round((y - box.getBoundingClientRect().top + box.scrollTop) / rowHeight));
    const timer = setInterval(() => {
      if (y === undefined) return;
      const { top, bottom } = box.getBoundingClientRect();
      box.scrollTop += (Math.min(0, y - top - EDGE_PX) + Math.max(0, y - bottom + EDGE_PX)) / 2;
      const gap = gapAt(y);
      setDrag((old) => (old?.gap === gap ? old : { id, gap }));
    }, SCROLL_EVERY_MS);
    const abort = new AbortController();
    const end = () => {
      abort.abort();
      clearInterval(timer);
      setDrag(undefined);
    };
    const follow = (event: PointerEvent) => {
      y = event.clientY;
    };
    const drop = () => {
      end();
      if (y !== undefined) latest.current(id, gapAt(y));
    };
    const options = { signal: abort.signal };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", drop, options);
    addEventListener("pointercancel", end, options);
    addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
    stop.current = end;
    setDrag({ id });
  };
  return { drag, start };
}
