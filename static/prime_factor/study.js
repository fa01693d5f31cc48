// Boards are played as in Fog Sweep. From one typed question to the next the field stays in the
// page, since a phone would put its keyboard away if it were replaced.

import { announce } from "../core/announce.js";
import { raiseShield } from "../core/shield.js";
import { play } from "../core/sound.js";
import { form } from "../core/table.js";
import { openMatching } from "../facts/matching.js";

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

openMatching(askNext);
