import "./emoji.css";

/** Twemoji's pictures of the emoji in the pages, the awards and the built-in packs, by code point. */
const PICTURES = import.meta.glob<string>(
  [
    "/node_modules/@twemoji/svg/{23f8,2615,270d,1f3c5,1f50c,1f512,1f522,1f525,1f6e0}.svg",
    "/node_modules/@twemoji/svg/{26a1,1f308,1f340,1f393,1f3af,1f3b0,1f3b2,1f422,1f451}.svg",
    "/node_modules/@twemoji/svg/{1f4aa,1f4c5,1f605,1f680,1f944}.svg",
    "/node_modules/@twemoji/svg/{1f30d,1f41b,1f52c,1f99c,1f9d9}.svg",
  ],
  { eager: true, exhaustive: true, query: "?url", import: "default" },
);
const STAND_IN = "🎓";

/**
 * An emoji as decoration, which looks the same on every system. One of a pack's own is left to the
 * system's font, if that has it.
 */
export function Emoji({ of }: { of: string }) {
  const src = pictureOf(of) ?? (canDraw(of) ? undefined : pictureOf(STAND_IN));
  return src ? <img class="emoji" src={src} alt="" /> : <span aria-hidden="true">{of}</span>;
}

function pictureOf(emoji: string): string | undefined {
  const codes = [...emoji.replaceAll("\ufe0f", "")].map((one) => one.codePointAt(0)?.toString(16));
  return PICTURES[`/node_modules/@twemoji/svg/${codes.join("-")}.svg`];
}

/** An emoji font brings its own colours; the box for a missing glyph takes the pen's. */
function canDraw(text: string): boolean {
  if (!/\p{Emoji_Presentation}/u.test(text)) return true;
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return false;
  pen.font = "16px sans-serif";
  pen.fillText(text, 0, 16);
  return pen.getImageData(0, 0, 64, 20).data.some((value, at) => at % 4 < 3 && value > 0);
}
