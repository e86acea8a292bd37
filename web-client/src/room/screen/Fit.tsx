import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.2;
const HALVINGS = 7;

interface Props {
  /** The largest type, in em. */
  most: number;
  /** Fits again when this changes. */
  content: unknown;
  class?: string;
  children: ComponentChildren;
}

/** Sets its content in the largest type that fits the room that the layout gives it. */
export function Fit({ most, content, class: extra = "", children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const refit = () => shrinkToFit(box, most);
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [most, content]);
  return (
    <div ref={ref} class={`fit ${extra}`}>
      <div>{children}</div>
    </div>
  );
}

function shrinkToFit(box: HTMLElement, most: number): void {
  const inner = box.firstElementChild as HTMLElement;
  const fits = (size: number) => {
    inner.style.fontSize = `${size}em`;
    return inner.offsetHeight <= box.clientHeight && inner.scrollWidth <= box.clientWidth + 2;
  };
  // Words stay whole, unless one is so long that it would shrink all the others to half.
  inner.style.overflowWrap = "normal";
  fits(most / 2);
  if (inner.scrollWidth > box.clientWidth + 2) inner.style.overflowWrap = "anywhere";
  if (fits(most)) return;
  let [good, bad] = [SMALLEST, most];
  for (let step = 0; step < HALVINGS; step++) {
    const size = (good + bad) / 2;
    if (fits(size)) good = size;
    else bad = size;
  }
  fits(good);
}
