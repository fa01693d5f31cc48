// Every sound on the site, synthesised. A cue is a list of notes:
//   { pitch, at = 0, length = 0.15, slideTo, wave = "sine", volume = 0.2 }
// in hertz and seconds. The wave "noise" is a hiss filtered around the pitch.

import "./floor.js";
import { readCookie, writeCookie } from "./cookies.js";

const SILENCE = 0.0001;
const cues = new Map();
let isAwake = false;

// Making the context blocks the page for a moment, so that is done now and not in the first tap.
// It stays silent until a gesture wakes it.
function newContext() {
  try {
    return new AudioContext();
  } catch {
    return null; // play goes on without sound
  }
}

export const audio = newContext();

export const isOn = () => readCookie("sound") !== "off";

export function defineCues(named) {
  for (const [name, notes] of Object.entries(named)) cues.set(name, notes);
}

/** Notes one after another, `step` seconds apart. */
export function melody(pitches, step, { at = 0, ...voice } = {}) {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: at + index * step }));
}

export function play(name) {
  if (isAwake && isOn()) cues.get(name)?.forEach(sound);
}

function hiss(seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  return new AudioBufferSourceNode(audio, { buffer });
}

function sound({ pitch, at = 0, length = 0.15, slideTo, wave = "sine", volume = 0.2 }) {
  const start = audio.currentTime + at;
  const end = start + length;
  const isNoise = wave === "noise";
  const source = isNoise ? hiss(length) : new OscillatorNode(audio, { type: wave });
  const tuned = isNoise
    ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" }))
    : source;
  tuned.frequency.setValueAtTime(pitch, start);
  if (slideTo) tuned.frequency.exponentialRampToValueAtTime(slideTo, end);

  const envelope = new GainNode(audio, { gain: SILENCE });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(volume / 3, start + length * 0.6);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

// Browsers let audio start, or start again, only inside a gesture.
function wake() {
  if (!audio || !(isOn() || readCookie("voice") === "on")) return;
  isAwake = true;
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["pointerdown", "click", "keydown"]) {
  document.addEventListener(gesture, wake, { capture: true });
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "sound") return;
  writeCookie("sound", isOn() ? "off" : "on");
  target.setAttribute("aria-pressed", isOn());
  wake();
});
