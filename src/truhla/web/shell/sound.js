// A few short sounds, made in the page.

import { recall } from "./device.js";
import { preference } from "./preferences.js";

/** @import {Sound} from "../parts/view.js" */
/** A note starts, lasts, and has a pitch that it may glide from. "noise" is filtered around that pitch.
 * @typedef {[start: number, length: number, pitch: number, wave: OscillatorType | "noise", glide?: number]} Note */

/** @param {number[]} pitches @param {number} gap @returns {Note[]} */
const tune = (pitches, gap) => pitches.map((pitch, index) => [index * gap, gap * 2.2, pitch, "triangle"]);

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  tap: [
    [0, 0.07, 330, "sine", 170],
    [0, 0.03, 1400, "noise"],
  ],
  hop: [[0, 0.06, 560, "sine", 380]],
  card: [[0, 0.09, 2600, "noise"]],
  dice: [0, 0.07, 0.16, 0.27, 0.33].map((start, index) => [start, 0.04, 1900 - index * 170, "noise"]),
  hit: [
    [0, 0.25, 420, "triangle", 90],
    [0, 0.05, 900, "noise"],
  ],
  fly: [[0, 0.3, 380, "sine", 950]],
  turn: tune([587, 784], 0.09),
  tick: [[0, 0.04, 880, "sine"]],
  win: tune([523, 659, 784, 1047], 0.13),
  lose: tune([440, 392, 330], 0.17),
  refuse: [[0, 0.13, 170, "triangle", 140]],
};
const QUIET_MILLISECONDS = 100;
const VOLUME = 0.22;

/** @type {AudioContext | null} */
let context = null;
let lastPlayed = 0;

/** Browsers allow sound only after a touch, and iOS leaves a context dead after a call or a lock. */
export function unlockSound() {
  const wake = () => {
    if (context?.state === "running" || !preference("sound")) return;
    context?.close().catch(() => {});
    context = new AudioContext();
    resume();
  };
  for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, wake, true);
  // A call may end with no touch to follow it.
  for (const comeback of ["focus", "visibilitychange"]) addEventListener(comeback, resume);
}

const resume = () => context?.resume().catch(() => {});

/** @param {Sound} sound */
export function play(sound) {
  if (sound === "turn" && recall("vibration", false)) navigator.vibrate?.([70, 60, 70]);
  const now = performance.now();
  if (context?.state !== "running" || !preference("sound") || now - lastPlayed < QUIET_MILLISECONDS) return;
  lastPlayed = now;
  for (const note of SOUNDS[sound]) strike(context, note);
}

/** @param {AudioContext} audio @param {Note} note */
function strike(audio, [delay, length, pitch, wave, glide = pitch]) {
  const start = audio.currentTime + delay;
  const end = start + length;
  const envelope = audio.createGain();
  envelope.gain.setValueAtTime(wave === "noise" ? VOLUME * 2 : VOLUME, start);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  envelope.connect(audio.destination);
  let source;
  if (wave === "noise") {
    const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })).connect(envelope);
  } else {
    source = new OscillatorNode(audio, { type: wave });
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(glide, end);
    source.connect(envelope);
  }
  source.start(start);
  source.stop(end);
}
