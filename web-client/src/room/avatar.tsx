import { Meeple, type Tone } from "../ui/art";

const TONES: Tone[] = ["red", "blue", "gold", "green", "violet", "orange", "teal", "pink"];

/** Follows from the name, so that a player has one colour on phone and screen. */
export function toneOf(name: string): Tone {
  const hash = [...name].reduce(
    (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973,
    7,
  );
  return TONES[hash % TONES.length] ?? "gold";
}

export function Avatar({ name }: { name: string }) {
  return <Meeple tone={toneOf(name)} />;
}
