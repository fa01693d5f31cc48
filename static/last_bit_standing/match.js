// The table in the browser: its clock, its voice, and where the focus goes.

import { pauseBehindSheets } from "../core/sheets.js";
import { form, openTable } from "../core/table.js";
import { isRunning, startClock } from "./clock.js";
import "./cues.js";
import { showMarks } from "./marks.js";
import "./primer.js";
import { readOut } from "./voice.js";

// These moves open or close something without changing the phase.
const FOCUS_AFTER = { hint: "#resume", help: "[data-focus]", pause: "[data-focus]" };

let typing = {};

const table = openTable({
  resumeOnReturn: isRunning(),
  onSwap({ refused }) {
    startClock();
    readOut();
    showMarks();
    if (!refused) form().querySelector(FOCUS_AFTER[form().dataset.last])?.focus();
    keepTyping();
  },
  onHidden: pause,
});

function pause() {
  const last = table.pending().at(-1);
  const willRun = last ? ["next", "resume"].includes(last) : isRunning();
  if (willRun) table.send("pause");
  return willRun;
}

/** What is typed outlasts a hint, and the box is ready for more. */
function keepTyping() {
  const box = document.getElementById("answer");
  if (!box) return;
  if (typing.round === form().dataset.round) box.value = typing.text;
  box.focus();
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "answer") typing = { round: form().dataset.round, text: target.value };
});
pauseBehindSheets(pause, () => table.isLeaving() || table.send("resume"));

startClock();
readOut();
showMarks();
