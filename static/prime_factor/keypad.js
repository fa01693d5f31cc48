// The on-page keypad. A field that has one keeps the device's own keyboard away, since that would
// cover the question.

import { openedSheet } from "../core/sheets.js";

const MOST_DIGITS = 3;

const field = () => document.querySelector("[data-keypad]");
const keepKeyboardAway = () => field()?.setAttribute("inputmode", "none");

function press({ target }) {
  const key = target.closest("[data-key]")?.dataset.key;
  if (!key || field().readOnly) return;
  const { value } = field();
  field().value = key === "delete" ? value.slice(0, -1) : (value + key).slice(0, MOST_DIGITS);
  field().dispatchEvent(new Event("input", { bubbles: true }));
}

/** A digit is always meant for the field, wherever a stray click has left the focus. */
function catchDigit({ key, ctrlKey, metaKey, altKey }) {
  if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey || openedSheet()) return;
  field()?.focus({ preventScroll: true });
}

document.addEventListener("click", press);
document.addEventListener("keydown", catchDigit);
// The focus stays in the field, so that a real keyboard works between taps.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-key]")) event.preventDefault();
});
// A field that the server has just sent is focused before anything else can hear of it.
document.addEventListener("focus", keepKeyboardAway, true);
keepKeyboardAway();
