// A test in the browser: it saves what is typed, and counts down the server's time.

import { announce } from "../core/announce.js";
import { form, openTable } from "../core/table.js";
import { offerDigits } from "./signs.js";

const SAVE_AFTER_MS = 700;
const TICK_MS = 250;

let endsAt = null;
let saving = null;
let typing = {};

const box = () => document.getElementById("answer");

const table = openTable({
  isDrawn: (move) => move === "keep",
  onPress() {
    if (!box()?.value) save(); // to other moves, an empty box is no change
    clearTimeout(saving); // they take what is typed with them
    saving = null;
    typing.isSent = true;
  },
  onSwap({ whole, refused }) {
    // Once it is saved, the server's answer stands. It may since have been changed in another tab.
    if (typing.isSent && !refused && !table.pending().length) typing = {};
    if (whole) takeUp();
  },
  onHidden: save,
  costOfDelay: () => endsAt !== null && form().dataset.clockRuns,
});

function save() {
  if (!saving) return;
  clearTimeout(saving);
  saving = null;
  typing.isSent = true;
  if (typing.round === form().dataset.round) table.send("keep");
}

/** The page's own clock only counts down from what the server last said. */
function takeUp() {
  const { left, round } = form().dataset;
  endsAt = left ? performance.now() + Number(left) : null;
  if (typing.round !== round) typing = {};
  offerDigits();
  tick();
  if (!box()) return;
  box().value = typing.text ?? box().value;
  box().focus();
  box().setSelectionRange(box().value.length, box().value.length);
}

function tick() {
  const shown = document.getElementById("time-left");
  if (endsAt === null || !shown) return;
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  shown.querySelector("b").textContent =
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (seconds <= 60 && !shown.matches(".is-short")) {
    shown.classList.add("is-short");
    if (seconds > 55) announce(shown.dataset.warning);
  }
  if (seconds) return;
  // Only the server knows whether the time is up, or the teacher has given more.
  endsAt = null;
  save();
  table.send("resume");
}

document.addEventListener("input", ({ target }) => {
  if (target !== box()) return;
  typing = { round: form().dataset.round, text: target.value };
  const isGoingOn = table.pending().some((move) => !["keep", "resume"].includes(move));
  clearTimeout(saving);
  saving = isGoingOn ? null : setTimeout(save, SAVE_AFTER_MS);
});

// A device that has slept does not know for how long.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && endsAt !== null) table.send("resume");
});

takeUp();
setInterval(tick, TICK_MS);
