/** Runs in a page: waits for the text to follow a change of size, which takes it two frames. */
export async function settle() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}

/**
 * Runs in a page, in any browser. Lists each text that is cut, leaves its box, is covered, is set
 * in type under `smallest` pixels, or holds an emoji, which not every system can draw.
 */
export function textFaults(smallest) {
  /** Numbered one-line excerpts, whose whole text is in the form beside them. */
  const EXCERPTS = ".outline-list button";
  /** A longer word may have to break on a phone. */
  const LONGEST_WORD = 16;
  const faults = new Set();
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const label = (element) => `${element.localName}.${[...element.classList].join(".")}`;
  const known = new Map();
  const about = (element) => {
    if (!known.has(element)) known.set(element, describe(element));
    return known.get(element);
  };
  function describe(element) {
    const style = getComputedStyle(element);
    const parent = element.parentElement && about(element.parentElement);
    const isPainted =
      style.backgroundImage !== "none" ||
      style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
      style.borderLeftWidth !== "0px" ||
      style.display === "table-cell";
    return {
      box: element.getBoundingClientRect(),
      size: Number.parseFloat(style.fontSize),
      overflow: [style.overflowX, style.overflowY],
      // The cabinet's marquee and deck are meant to overhang it.
      isFrame:
        isPainted && !/^(inline|contents)$/.test(style.display) && !element.matches(".cabinet"),
      isFixed: style.position === "fixed",
      isUnseen:
        parent?.isUnseen || style.clipPath === "inset(50%)" || (parent && style.opacity === "0"),
      // What stays in place while the rest scrolls under it.
      floats: ["sticky", "fixed"].includes(style.position) ? element : parent?.floats,
    };
  }

  const SIDES = [
    ["left", "right"],
    ["top", "bottom"],
  ];
  /** The ancestor that `line` sticks out of, and whether the line is scrolled out of sight. */
  function confine(line, holder) {
    let isAway = false;
    for (const [axis, [start, end]] of SIDES.entries()) {
      // A font's box is taller than its letters.
      const slack = axis ? about(holder).size * 0.3 + 1 : 1.5;
      let inner = line;
      for (
        let outer = holder;
        outer !== root.parentElement && outer !== document.body;
        outer = outer.parentElement
      ) {
        const { box, overflow, isFrame } = about(outer);
        const isOut = inner[start] < box[start] - slack || inner[end] > box[end] + slack;
        const scrolls = ["auto", "scroll"].includes(overflow[axis]);
        // Only a table may scroll sideways. A wall's rows pass through it by themselves.
        const passes = axis
          ? scrolls || (outer.matches(".scores-rows") && holder.closest("tbody"))
          : scrolls && outer.querySelector(":scope > table");
        if (passes) [inner, isAway] = [box, isAway || isOut];
        else if (isOut && (isFrame || overflow[axis] !== "visible")) return { outer };
        if (about(outer).isFixed) break;
      }
      if (!axis && (inner.left < -1 || inner.right > innerWidth + 1))
        return { outer: document.body };
    }
    return { isAway };
  }

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    if (!data.trim() || holder.closest(`textarea, select, ${EXCERPTS}`)) continue;
    if (!holder.checkVisibility({ visibilityProperty: true }) || about(holder).isUnseen) continue;
    const fault = (what) => faults.add(`${what}: ${label(holder)} "${data.trim().slice(0, 30)}"`);
    if (about(holder).size < smallest) fault("too small");
    if (/\p{Emoji_Presentation}|\uFE0F/u.test(data)) fault("emoji");
    const range = new Range();
    range.selectNode(texts.currentNode);
    const boxes = [...range.getClientRects()];
    for (const { 0: word, index } of smallest && boxes.length > 1
      ? data.matchAll(/(?<!\S)\p{L}+/gu)
      : []) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (word.length <= LONGEST_WORD && range.getClientRects().length > 1) fault(`breaks a word`);
    }
    for (const line of boxes) {
      if (line.width < about(holder).size / 3) continue;
      const { outer, isAway } = confine(line, holder);
      if (outer) fault(`leaves ${label(outer)}`);
      else if (!isAway) lines.push({ line, holder, fault });
    }
  }

  for (const { line, holder, fault } of lines) {
    const y = line.top + line.height / 2;
    for (const x of [0.1, 0.5, 0.9].map((part) => line.left + line.width * part)) {
      const top = document.elementFromPoint(x, y);
      if (!top || top.contains(holder) || holder.contains(top)) continue;
      const isClear = about(top).isUnseen || about(top).floats !== about(holder).floats;
      if (!isClear && (about(top).isFrame || top.closest("svg, img"))) fault(`under ${label(top)}`);
    }
    const crosses = (other) =>
      other.holder !== holder &&
      about(other.holder).floats === about(holder).floats &&
      Math.min(line.right, other.line.right) - Math.max(line.left, other.line.left) > 3 &&
      Math.abs(other.line.top + other.line.height / 2 - y) < line.height * 0.4;
    const other = lines.find(crosses);
    if (other) fault(`overlaps ${label(other.holder)}`);
  }

  // A field scrolls its text, but a grid is read without entering its cells.
  for (const cell of root.querySelectorAll("table input:not(:focus)")) {
    const isShown = getComputedStyle(cell).color !== "rgba(0, 0, 0, 0)";
    if (isShown && cell.scrollWidth > cell.clientWidth + 1) faults.add(`cut cell: "${cell.value}"`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
