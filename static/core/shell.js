// What every page does.

import "./floor.js";
import "./confirm.js";
import "./leftovers.js";

// A second click on a start button would make a second player, as the first has no cookie yet.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || event.defaultPrevented) return;
  if (document.body.dataset.leaving) return event.preventDefault();
  document.body.dataset.leaving = "true";
  event.submitter?.classList.add("is-pressed");
  setTimeout(() => delete document.body.dataset.leaving, 5000);
});

// A question or a refusal may be the answer to a POST, which Back would offer to send again.
if (document.querySelector(".mishap")) history.replaceState(null, "");

// Back must show things as they stand, not as they were left.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
