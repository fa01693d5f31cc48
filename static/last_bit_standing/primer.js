// The primer adds up its bits in CSS, which a screen reader would not notice.

import { announce } from "../core/announce.js";

document.addEventListener("change", ({ target }) => {
  const lit = target.closest("#switches")?.querySelectorAll(":checked");
  if (!lit) return;
  const slots = [...lit].map((bit) => Number(bit.value));
  announce(`${slots.join(" + ") || "No slots"} = ${slots.reduce((sum, slot) => sum + slot, 0)}`);
});
