/** Playing pieces and icons. All are decoration: whatever they mean is also said in text. */

export type Tone =
  "red" | "blue" | "gold" | "green" | "violet" | "orange" | "paper" | "teal" | "pink";

/** On a 32 by 32 grid. */
const MEEPLE =
  "M16 2c3.4 0 5.2 2.8 5.2 7C25 10.5 30 12.5 30 15.5c0 2.4-4 2.8-6.6 2.8C25 22 29 25.5 29 28.5c0 1.2-.8 1.5-2 1.5h-6c-2 0-3-6-5-6s-3 6-5 6H5c-1.2 0-2-.3-2-1.5 0-3 4-6.5 5.6-10.2C6 18.3 2 17.9 2 15.5c0-3 5-5 8.8-6.5 0-4.2 1.8-7 5.2-7z";

export function Meeple({ tone, class: extra = "" }: { tone: Tone; class?: string }) {
  return (
    <svg class={`meeple ${tone} ${extra}`} viewBox="0 0 32 32" aria-hidden="true">
      <path class="piece" d={MEEPLE} />
      <path
        d="M13.5 7.5q.3-2.5 2.5-2.7M5.5 15l5-2.7"
        fill="none"
        stroke="#fff9"
        stroke-width="1.5"
        stroke-linecap="round"
      />
    </svg>
  );
}

const PIPS = {
  3: "M10 10h0M16 16h0M22 22h0",
  5: "M10 10h0M22 10h0M16 16h0M10 22h0M22 22h0",
};

export function Die({ tone, pips }: { tone: Tone; pips: keyof typeof PIPS }) {
  return (
    <svg class={`die ${tone}`} viewBox="0 0 32 32" aria-hidden="true">
      <rect class="piece" x="3" y="3" width="26" height="26" rx="6" />
      <path d={PIPS[pips]} stroke="var(--ink)" stroke-width="5" stroke-linecap="round" />
    </svg>
  );
}

const ICONS = {
  right: "m4 13 5.5 5.5L20 6",
  wrong: "M6 6l12 12M18 6 6 18",
  clock: "M12 2a10 10 0 1 0 .01 0M12 7v5.5l3 2",
  next: "M4 12h15m-6-7 7 7-7 7",
  loud: "M3 10v4h3l5 4V6l-5 4zM16 9.5q1.5 2.5 0 5M20 6q4 6 0 12",
  quiet: "M3 10v4h3l5 4V6l-5 4zM17 9l6 6m0-6-6 6",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
