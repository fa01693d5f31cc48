// The keys under an answer's box, for the signs that a phone's pad of digits lacks.
// A key that types nothing rubs out.

const box = () => document.getElementById("answer");
const keyAt = (event) => event.target.closest("[data-types]");

/** Asks for the pad of digits. The page cannot, since without these keys it would not do. */
export function offerDigits() {
  if (document.querySelector("[data-over-digits]")) box().setAttribute("inputmode", "decimal");
}

// The box keeps the focus, so that the phone's keyboard stays up.
document.addEventListener("mousedown", (event) => keyAt(event) && event.preventDefault());

document.addEventListener("click", (event) => {
  const key = keyAt(event);
  if (!key) return;
  const { selectionStart: start, selectionEnd: end } = box();
  const rubsOut = !key.dataset.types && start === end && start > 0;
  box().setRangeText(key.dataset.types, rubsOut ? start - 1 : start, end, "end");
  box().dispatchEvent(new Event("input", { bubbles: true }));
  box().focus();
});

offerDigits();
