// Keeps the second tap of a double tap off whatever the first has just brought under the finger.
// The shield is a small invisible patch, so a tap anywhere else goes through at once.

import { tabStore } from "./storage.js";

const SHIELD_MS = 400;
const SHIELD_PX = 60;
const LONGEST_ANSWER_MS = 10_000;
/** Taps in one place this close together are someone tapping until something happens. */
const IMPATIENCE_MS = 1000;

const patch = Object.assign(document.createElement("div"), { className: "shield" });
let lastTap = tabStore.read("tap");
let lowering = null;

/**
 * Call it whenever the page changes where the player may have just tapped. Given a control, it
 * covers just that: one that has stayed where it was, but that a second tap would now misuse.
 */
export function raiseShield(control) {
  if (!lastTap || Date.now() - lastTap.at > LONGEST_ANSWER_MS) return;
  const [left, top] = [lastTap.x - SHIELD_PX / 2, lastTap.y - SHIELD_PX / 2];
  const box = control?.getBoundingClientRect() ?? new DOMRect(left, top, SHIELD_PX, SHIELD_PX);
  const untilNextTap = lastTap.gap ? lastTap.at + 1.5 * lastTap.gap - Date.now() : 0;
  cover(box, Math.max(SHIELD_MS, untilNextTap));
}

/** For a control that is about to be taken away, unasked, from under a finger on its way down. */
export function coverWhereItWas(control) {
  if (control?.matches("button")) cover(control.getBoundingClientRect(), SHIELD_MS);
}

function cover(box, ms) {
  for (const side of ["left", "top", "width", "height"]) patch.style[side] = `${box[side]}px`;
  // Nothing outside an open dialog can be above it.
  (document.querySelector("dialog[open]") ?? document.body).append(patch);
  clearTimeout(lowering);
  lowering = setTimeout(() => patch.remove(), ms);
}

function noteTap({ target, detail, clientX: x, clientY: y }) {
  if (!detail || target === patch) return;
  const at = Date.now();
  const isRepeat = target.closest(".is-pressed") && at - lastTap?.at < IMPATIENCE_MS;
  lastTap = { x, y, at, gap: isRepeat ? at - lastTap.at : 0 };
}

function noteKey(event) {
  lastTap = null;
  // A key that is held down would press each new button as it takes the focus.
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

addEventListener("click", noteTap, true);
addEventListener("keydown", noteKey, true);
addEventListener("pagehide", () => tabStore.write("tap", lastTap));
// Without a listener of its own, a touch screen would pass the tap to the nearest button.
patch.addEventListener("click", (event) => event.stopPropagation());
patch.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays put

raiseShield(); // the whole page is new
