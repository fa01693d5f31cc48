// The answer's box: its pad of digits, where the focus goes, and the way to what it hides.

import "../quiz/signs.js";

const TOUCH = matchMedia("(pointer: coarse)");
const SLATE_EDGE = 12;

/** Counts the pixels of the slate's words that lie under the dock. */
function hiddenHeight() {
  const [slate, dock] = [".slate", ".dock"].map((it) =>
    document.querySelector(it)?.getBoundingClientRect(),
  );
  return slate && dock && dock.left < slate.right ? slate.bottom - dock.top - SLATE_EDGE : 0;
}

function offerMore() {
  const more = document.getElementById("more");
  if (more) more.hidden = hiddenHeight() <= 0;
}

for (const change of ["scroll", "resize"]) addEventListener(change, offerMore);
addEventListener("click", ({ target }) => {
  if (!target.closest("#more")) return;
  const inView = document.querySelector(".dock").getBoundingClientRect().top;
  scrollBy(0, Math.min(hiddenHeight() + 2 * SLATE_EDGE, inView * 0.7));
  document.getElementById("answer")?.focus({ preventScroll: true });
});

/** Where the pad has every key that an answer needs, the device's keyboard stays away. */
export function readyTheBox() {
  offerMore();
  const box = document.getElementById("answer");
  if (!box) return;
  if (TOUCH.matches && box.form.querySelector("[data-is-enough]")) box.inputMode = "none";
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
}
