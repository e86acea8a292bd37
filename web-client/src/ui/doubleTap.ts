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
  // A touch that outlasts the cover must not become a click.
  cover.addEventListener("touchend", (event) => event.preventDefault());
  let uncover = () => {};
  let isSecondHalf = (_press: MouseEvent) => false;
  let ignoring = false;

  // A busy page may hear a tap only when the cover has gone, so the taps' own times count too.
  const onMouseDown = (press: MouseEvent) => {
    ignoring = press.target === cover || isSecondHalf(press);
    // The focus stays where the first tap put it.
    if (ignoring) press.preventDefault();
  };

  const onClick = (click: MouseEvent) => {
    const { target, detail, timeStamp, clientX: x, clientY: y } = click;
    // A key's click has no `detail`.
    if (!detail || !(target instanceof Element)) return;
    if (ignoring) {
      ignoring = false;
      click.preventDefault();
      return click.stopPropagation();
    }
    if (target.matches("input, select, textarea") && !target.matches(CONTROLS)) return;
    const control = target.closest("label") ?? target.closest(CONTROLS);
    const repeats = control?.hasAttribute("data-repeats");
    if (!control || (!repeats && control.matches("[aria-disabled=true]"))) return;
    uncover();

    const box = control.getBoundingClientRect();
    const [left, right] = [Math.min(box.left, x - DRIFT), Math.max(box.right, x + DRIFT)];
    const [top, bottom] = [Math.min(box.top, y - DRIFT), Math.max(box.bottom, y + DRIFT)];
    Object.assign(cover.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${right - left}px`,
      height: `${bottom - top}px`,
    });
    const place = () => {
      if (repeats && control.contains(document.elementFromPoint(x, y))) return;
      // Nothing outside a modal dialog can be tapped.
      const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
      if (cover.parentNode !== parent) parent.append(cover);
    };
    const changes = new MutationObserver(place);
    changes.observe(document.body, { childList: true, subtree: true });
    const timer = setTimeout(() => uncover(), DOUBLE_TAP_MS);
    uncover = () => {
      clearTimeout(timer);
      changes.disconnect();
      cover.remove();
    };
    isSecondHalf = (press) =>
      !repeats &&
      press.timeStamp - timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - x, press.clientY - y) <= DRIFT;
    place();
  };
  document.addEventListener("mousedown", onMouseDown, true);
  document.addEventListener("click", onClick, true);
}
