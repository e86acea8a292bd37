import { Die, Meeple, type Tone } from "../ui/art";

/** Hexes as [column, row, tone], back row first. */
const HEXES: [number, number, Tone][] = [
  [-1.5, 0, "green"],
  [-0.5, 0, "orange"],
  [0.5, 0, "blue"],
  [1.5, 0, "gold"],
  [-2, 1, "blue"],
  [-1, 1, "gold"],
  [0, 1, "violet"],
  [1, 1, "green"],
  [2, 1, "red"],
];

const MEEPLES: [number, number, Tone][] = [
  [-0.5, 0, "blue"],
  [1.5, 0, "violet"],
  [-1, 1, "red"],
  [0, 1, "gold"],
  [2, 1, "paper"],
];

const at = (column: number, row: number) => `translate(${column * 58} ${row * 25})`;

/** The attract screen's picture: meeples hopping on a board of hexes. */
export function Tabletop() {
  return (
    <svg class="tabletop" viewBox="-150 -48 300 98" aria-hidden="true">
      {HEXES.map(([column, row, tone]) => (
        <g key={at(column, row)} class={tone} transform={at(column, row)}>
          <path class="piece" d="M0-16 28-8v23L0 23l-28-8V-8z" />
          <path d="M28 8v7L0 23l-28-8V8l28 8z" fill="#1b0f3366" />
        </g>
      ))}
      {MEEPLES.map(([column, row, tone], turn) => (
        <g key={tone} transform={at(column, row)}>
          <ellipse cy="3" rx="17" ry="5" fill="#1b0f3355" />
          <g class="hopper" style={{ animationDelay: `${turn * 0.35}s` }}>
            <svg x="-21" y="-35" width="42" height="42" aria-hidden="true">
              <Meeple tone={tone} />
            </svg>
          </g>
        </g>
      ))}
      <svg x="-131" y="1" width="30" height="30" aria-hidden="true">
        <Die tone="paper" pips={5} />
      </svg>
      <svg x="45" y="5" width="26" height="26" aria-hidden="true">
        <Die tone="red" pips={3} />
      </svg>
    </svg>
  );
}
