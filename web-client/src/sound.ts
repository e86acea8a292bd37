import { signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** Notes are semitones from the A above middle C, each `step` seconds long. */
const TUNES = {
  start: { wave: "square", step: 0.07, notes: [3, 7, 10, 15] },
  press: { wave: "triangle", step: 0.05, notes: [-2] },
  tick: { wave: "square", step: 0.04, notes: [12] },
  right: { wave: "square", step: 0.08, notes: [10, 15, 22] },
  wrong: { wave: "sawtooth", step: 0.17, notes: [-16, -22] },
  over: { wave: "triangle", step: 0.2, notes: [-2, -3, -4, -9] },
  best: { wave: "square", step: 0.1, notes: [3, 7, 10, 15, 10, 15, 19, 22] },
} satisfies Record<string, { wave: OscillatorType; step: number; notes: number[] }>;

export const muted = signal(recall("muted") === "true");

let audio: AudioContext | undefined;

export function toggleSound(): void {
  muted.value = !muted.value;
  remember("muted", String(muted.value));
  unlockSound();
  play("press");
}

/** Browsers allow sound only once this has run in a click or a key press. */
export function unlockSound(): void {
  if (muted.peek() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  // A device with no speaker refuses, and the game goes on in silence.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function play(tune: keyof typeof TUNES): void {
  if (muted.peek() || !audio) return;
  const { wave, step, notes } = TUNES[tune];
  for (const [index, note] of notes.entries()) {
    const from = audio.currentTime + index * step;
    const until = from + step * (index === notes.length - 1 ? 3 : 1.3);
    const voice = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(wave === "triangle" ? 0.2 : 0.07, from);
    volume.gain.exponentialRampToValueAtTime(0.002, until);
    voice.connect(volume).connect(audio.destination);
    voice.start(from);
    voice.stop(until);
  }
}
