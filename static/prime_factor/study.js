// Boards are played as in Fog Sweep. From one typed question to the next the field stays in the
// page, since a phone would put its keyboard away if it were replaced.

import { announce } from "../core/announce.js";
import { raiseShield } from "../core/shield.js";
import { play } from "../core/sound.js";
import { form } from "../core/table.js";
import { openMatching } from "../facts/matching.js";
import "./keypad.js";

const AROUND_THE_FIELD = [".gauges", ".cue", ".marks", ".asking", "#format", ".pages"];

function askNext(fresh) {
  if (form().dataset.phase !== "recall" || fresh.dataset.phase !== "recall") return false;
  for (const part of AROUND_THE_FIELD) {
    form().querySelector(part).replaceWith(fresh.querySelector(part));
  }
  form().querySelector(".is-pressed")?.classList.remove("is-pressed");
  form().elements.answer.value = "";
  form().elements.answer.focus();
  announce(form().querySelector("[data-announce]").textContent);
  play(fresh.dataset.cue);
  raiseShield();
  return true;
}

/** Learn pictures the chosen expression, or else the first that is left. */
function followTheBoard() {
  const tile =
    form().querySelector(".expression-tiles [aria-pressed=true]") ??
    form().querySelector(".expression-tiles [data-state=open]");
  if (!tile) return;
  for (const figure of form().querySelectorAll("[data-for]")) {
    figure.hidden = figure.dataset.for !== tile.id;
  }
}

openMatching(askNext, followTheBoard);
