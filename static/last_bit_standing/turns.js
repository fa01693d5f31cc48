// The keyboard, where an audit's claims are shown one at a time.

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

// A claim that is marked by its key comes into view.
document.addEventListener("change", ({ target }) => {
  const turn = target.closest("[data-claim]")?.querySelector(".claim-turn");
  if (!turn || turn.checked) return;
  turn.checked = true;
  target.focus();
});

// The radio buttons take the arrows themselves. This lends them to the rest of the table.
document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  if (altKey || metaKey || !(key in STEPS) || !target.matches(".in-turn :not(.claim-turn)")) return;
  const turns = [...document.querySelectorAll(".claim-turn")];
  const next = turns[turns.findIndex((turn) => turn.checked) + STEPS[key]];
  if (!next) return;
  next.checked = true;
  next.closest("[data-claim]").querySelector(".seat-mark").focus();
});
