// The answer's box: its pad of digits, and where the focus goes.

import "../quiz/signs.js";

const TOUCH = matchMedia("(pointer: coarse)");

/** Where the pad has every key that an answer needs, the device's keyboard stays away. */
export function readyTheBox() {
  const box = document.getElementById("answer");
  if (!box) return;
  if (TOUCH.matches && box.form.querySelector("[data-is-enough]")) box.inputMode = "none";
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
}
