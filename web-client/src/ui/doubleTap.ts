import "./double-tap.css";

/** How long after a tap another in the same place is taken for its second half. */
const DOUBLE_TAP_MS = 350;
/** How far from the first tap the second may land, in pixels. */
const DRIFT = 20;

/** What a tap acts on. In a text field a double tap selects a word. */
const CONTROLS = "a, button, summary, label, [type=checkbox], [type=radio]";

/**
 * Makes a double tap act once, on every page. After a tap, an invisible element covers the control's
 * place for a moment, so the second tap reaches neither it nor whatever has come in its stead.
 * Taps elsewhere are not held up. A control with `data-repeats` stays uncovered while it stays put.
 */
export function guardAgainstDoubleTaps(): void {
  const cover = document.createElement("div");
  cover.id = "tap-cover";
  // The focus stays where the first tap put it, and a touch that outlasts the cover is no click.
  for (const type of ["mousedown", "touchend"]) {
    cover.addEventListener(type, (event) => event.preventDefault());
  }
  let finish = () => {};

  const onClick = ({ target, detail, clientX: x, clientY: y }: MouseEvent) => {
    // A key's click has no `detail`.
    if (!detail || !(target instanceof Element)) return;
    if (target.matches("input, select, textarea") && !target.matches(CONTROLS)) return;
    const control = target.closest("label") ?? target.closest(CONTROLS);
    const repeats = control?.hasAttribute("data-repeats");
    if (!control || (!repeats && control.matches("[aria-disabled=true]"))) return;
    finish();

    const box = control.getBoundingClientRect();
    const [left, top] = [Math.min(box.left, x - DRIFT), Math.min(box.top, y - DRIFT)];
    Object.assign(cover.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${Math.max(box.right, x + DRIFT) - left}px`,
      height: `${Math.max(box.bottom, y + DRIFT) - top}px`,
    });
    const place = () => {
      if (repeats && control.contains(document.elementFromPoint(x, y))) return;
      // Nothing outside a modal dialog can be tapped.
      const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
      if (cover.parentNode !== parent) parent.append(cover);
    };
    const changes = new MutationObserver(place);
    changes.observe(document.body, { childList: true, subtree: true });
    const timer = setTimeout(() => finish(), DOUBLE_TAP_MS);
    finish = () => {
      clearTimeout(timer);
      changes.disconnect();
      cover.remove();
    };
    place();
  };
  addEventListener("click", onClick, true);
}
