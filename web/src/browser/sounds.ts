import { stored } from "./storage";

export const soundOn = stored("sound", true);

/** A struck note: when it starts and how long it rings, in seconds, and its pitch in hertz. */
type Note = [start: number, length: number, pitch: number];

/** Wood on wood is a low thud under two short, unrelated overtones. */
const knock = (start: number, pitch: number): Note[] => [
  [start, 0.09, pitch],
  [start, 0.04, pitch * 2.7],
  [start, 0.02, pitch * 6.1],
];

const sounds = {
  move: knock(0, 210),
  capture: [...knock(0, 320), ...knock(0.05, 190)],
  check: [...knock(0, 210), [0.03, 0.3, 784]],
  refusal: [
    [0, 0.14, 196],
    [0.1, 0.2, 165],
  ],
  notice: [
    [0, 0.25, 587],
    [0.11, 0.4, 784],
  ],
  hurry: [
    [0, 0.1, 988],
    [0.16, 0.1, 988],
  ],
  end: [
    [0, 0.5, 392],
    [0.13, 0.5, 494],
    [0.26, 0.9, 587],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

/** Browsers only let sound start during a gesture, and most sounds here answer the network. */
export function startSounds(): void {
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
}

function wake(): void {
  if (!soundOn.peek()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

export function playSound(sound: Sound): void {
  if (!audio || !soundOn.peek()) return;
  for (const note of sounds[sound]) strike(audio, note);
}

function strike(context: AudioContext, [start, length, pitch]: Note): void {
  const at = context.currentTime + start;
  const tone = new OscillatorNode(context, { frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(0.22, at + 0.002);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}
