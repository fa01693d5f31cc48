// Keeps the second tap of a double tap off whatever the first has just brought under the finger.
// The shield is a small invisible disc, so a tap anywhere else goes through at once.

import { tabStore } from "./storage.js";

const SHIELD_MS = 400;
const LONGEST_ANSWER_MS = 10_000;

const disc = Object.assign(document.createElement("div"), { className: "shield" });
let lastTap = tabStore.read("tap");
let lowering = null;

/** Call it whenever the page changes where the player may have just tapped. */
export function raiseShield() {
  if (!lastTap || Date.now() - lastTap.at > LONGEST_ANSWER_MS) return;
  disc.style.left = `${lastTap.x}px`;
  disc.style.top = `${lastTap.y}px`;
  // Nothing outside an open dialog can be above it.
  (document.querySelector("dialog[open]") ?? document.body).append(disc);
  clearTimeout(lowering);
  lowering = setTimeout(() => disc.remove(), SHIELD_MS);
}

function noteTap({ target, detail, clientX, clientY }) {
  if (detail && target !== disc) lastTap = { x: clientX, y: clientY, at: Date.now() };
}

addEventListener("click", noteTap, true);
addEventListener("keydown", () => {
  lastTap = null;
});
addEventListener("pagehide", () => tabStore.write("tap", lastTap));
// Without a listener of its own, a touch screen would pass the tap to the nearest button.
disc.addEventListener("click", (event) => event.stopPropagation());
disc.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays put

raiseShield(); // the whole page is new
