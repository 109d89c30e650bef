/** Short synthesised sounds, so that nothing is downloaded. */

import { preferences } from "./preferences.js";

/** Each tune is the seconds between its notes, then their pitches in hertz. */
const TUNES = {
  peg: [0.03, 340],
  keys: [0.06, 520, 660],
  rival: [0.04, 260],
  turn: [0.1, 587, 880],
  found: [0.08, 880, 622, 880, 622],
  solved: [0.09, 523, 659, 784],
  win: [0.12, 523, 659, 784, 1047, 784, 1047],
  loss: [0.2, 392, 330, 262],
};

/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioContext | undefined} */
let audio;

/** @param {Tune} tune */
export function play(tune) {
  // Browsers keep a page silent until it has been touched.
  if (!preferences.sound || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  const [beat, ...pitches] = TUNES[tune];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * beat;
    const end = start + beat * 2.5;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
