// Opens and closes sheets. Their controls are links, so that they work without scripts too:
// <a role="button" href="#help"> opens the dialog with that id, and href="#closed" closes it.

import { raiseShield } from "./shield.js";

export const openedSheet = () => document.querySelector("dialog[open]");

export function openSheet(sheet) {
  sheet.dispatchEvent(new Event("opening"));
  sheet.showModal();
  sheet.querySelector("[autofocus]")?.focus();
  raiseShield();
}

export function closeSheet() {
  openedSheet()?.close();
  raiseShield();
}

/** Stops a game's clock behind any sheet. `pause` returns true if there was a clock to stop. */
export function pauseBehindSheets(pause, resume) {
  function onOpening({ target }) {
    if (!pause()) return;
    target.addEventListener("close", () => document.hidden || resume(), { once: true });
  }
  document.addEventListener("opening", onOpening, true);
}

function isOnBackdrop({ target, clientX: x, clientY: y }) {
  if (target !== openedSheet()) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

document.addEventListener("click", (event) => {
  const id = event.target.closest("a[role=button]")?.hash.slice(1);
  const sheet = id && document.getElementById(id);
  if (sheet instanceof HTMLDialogElement) openSheet(sheet);
  else if ((id === "closed" && openedSheet()) || isOnBackdrop(event)) closeSheet();
  else return;
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== " " || !event.target.matches("a[role=button]")) return;
  event.preventDefault();
  if (!event.repeat) event.target.click();
});
