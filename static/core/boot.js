// Runs before anything is drawn, and decides whether the other scripts are to run at all.
// A browser from before spring 2022 fails this test, or fails to read it, and gets the plain forms.

if (CSS.supports("color", "revert-layer") && window.HTMLDialogElement) {
  document.documentElement.classList.add("has-scripts");

  // On a slow line a table shows before its scripts arrive. Presses wait for them, for a while.
  const LONGEST_WAIT_MS = 8000;
  const held = [];

  const hold = (event) => {
    const control = event.target.closest(
      "#table :is(button, [role=button], label), [data-confirm]",
    );
    if (!control) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    control.classList.add("is-pressed");
    held.push({ control, x: event.clientX, y: event.clientY });
  };

  const release = () => {
    removeEventListener("click", hold, true);
    for (const { control, x, y } of held.splice(0)) {
      control.classList.remove("is-pressed");
      if (!document.elementFromPoint(x, y)?.matches(".shield")) control.click();
    }
  };

  addEventListener("click", hold, true);
  addEventListener("DOMContentLoaded", release);
  setTimeout(release, LONGEST_WAIT_MS);
}
