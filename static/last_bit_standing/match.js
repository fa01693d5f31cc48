// The table in the browser: its clock, its voice, and where the focus goes.

import { announce } from "../core/announce.js";
import { form, openTable } from "../core/table.js";
import { isRunning, startClock } from "./clock.js";
import "./cues.js";
import { readOut } from "./voice.js";

// These moves open or close something without changing the phase.
const FOCUS_AFTER = { hint: "#resume", help: "[data-focus]", pause: "[data-focus]" };

const table = openTable({
  resumeOnReturn: isRunning(),
  onSwap({ refused }) {
    startClock();
    readOut();
    if (!refused) form().querySelector(FOCUS_AFTER[form().dataset.last])?.focus();
  },
  onHidden() {
    const last = table.pending().at(-1);
    if (last ? ["next", "resume"].includes(last) : isRunning()) table.send("pause");
  },
});

// The primer adds up its bits in CSS, which a screen reader would not notice.
document.addEventListener("change", ({ target }) => {
  const lit = target.closest("#switches")?.querySelectorAll(":checked");
  if (!lit) return;
  const slots = [...lit].map((bit) => Number(bit.value));
  announce(`${slots.join(" + ") || "No slots"} = ${slots.reduce((sum, slot) => sum + slot, 0)}`);
});

startClock();
readOut();
