// Reads out the table's lines: the server's clip if it has one, or else the browser's own voice.
// Nothing waits for either.

import { readCookie, writeCookie } from "../core/cookies.js";
import { isOn as soundIsOn } from "../core/sound.js";

const CLIP_TIMEOUT_MS = 3500;

// Until the player chooses, a muted parlor has a quiet table too.
let isOn = readCookie("voice") ? readCookie("voice") === "on" : soundIsOn();
let lastSaid = "";
let speaking = new AbortController();
let audio = null;

const button = () => document.getElementById("voice");

function hush() {
  speaking.abort();
  speaking = new AbortController();
  window.speechSynthesis?.cancel();
}

async function playClip(url, hushed) {
  const signal = AbortSignal.any([hushed, AbortSignal.timeout(CLIP_TIMEOUT_MS)]);
  const response = await fetch(url, { signal });
  audio ??= new AudioContext();
  audio.resume();
  const buffer = await audio.decodeAudioData(await response.arrayBuffer());
  hushed.throwIfAborted();
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  hushed.addEventListener("abort", () => source.stop());
}

function speak(text) {
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" }));
}

function say({ say: text, clip }) {
  hush();
  const hushed = speaking.signal;
  if (!isOn || !text) return;
  if (clip) playClip(clip, hushed).catch(() => hushed.aborted || speak(text));
  else speak(text);
}

/** Call it whenever the table has been drawn. A line is said once, however often it is drawn. */
export function readOut() {
  button().ariaPressed = String(isOn);
  const line = `${button().form.dataset.round} ${button().dataset.say}`;
  if (!button().dataset.say) return hush();
  if (line !== lastSaid) say(button().dataset);
  lastSaid = line;
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "voice") {
    isOn = !isOn;
    target.ariaPressed = String(isOn);
    say(target.dataset);
  }
  if (["voice", "sound"].includes(target.id)) writeCookie("voice", isOn ? "on" : "off");
});

addEventListener("pagehide", hush);
