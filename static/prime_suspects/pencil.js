// Pencil marks are drawn at once, and sent behind the player's back.

import { announce } from "../core/announce.js";
import { play } from "../core/sound.js";
import { form } from "../core/table.js";

export const isPencil = (move) => move.startsWith("pencil:");

/** Adds a strike, or rubs them out, as the server will. Returns what it did, in words. */
function mark(move) {
  const number = move.split(":")[1];
  const button = document.getElementById(`pencil-${number}`);
  if (!button) return "";
  const names = document.getElementById("strike-names").children;
  const strikes = (Number(button.parentElement.dataset.strikes) + 1) % names.length;
  const { id, textContent } = names[strikes];
  button.parentElement.dataset.strikes = strikes;
  button.setAttribute("aria-labelledby", `${button.id} ${id}`);
  for (const inSheet of form().querySelectorAll(`#accuse-${number}, #alibi-${number}`)) {
    inSheet.dataset.strikes = strikes;
    inSheet.setAttribute("aria-describedby", id);
  }
  return `${number}, ${textContent}`;
}

export function press(move) {
  announce(mark(move));
  play("scratch");
}

/** Draws the marks that a table from the server does not show yet. */
export function redraw(moves) {
  for (const move of moves.filter(isPencil)) mark(move);
}

// The question that confirms an accusation takes the place of the sheet.
document.getElementById("confirm").addEventListener("opening", () => {
  document.getElementById("accusation")?.close();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "p" || event.ctrlKey || event.metaKey || event.altKey) return;
  form().querySelector("[id^=pencil-]")?.focus();
});
