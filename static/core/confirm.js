// Asks before a button with data-confirm acts. data-confirm-detail and data-confirm-yes add words.

const dialog = document.getElementById("confirm");
let asking = null;
let confirmed = false;

function ask(event) {
  const button = event.target.closest("[data-confirm]:not([aria-disabled=true])");
  if (!button || confirmed) return;
  event.preventDefault();
  event.stopPropagation();
  asking = button;
  const { confirm, confirmDetail = "", confirmYes = "Yes" } = button.dataset;
  document.getElementById("confirm-question").textContent = confirm;
  document.getElementById("confirm-detail").textContent = confirmDetail;
  document.getElementById("confirm-yes").textContent = confirmYes;
  dialog.showModal();
}

document.addEventListener("click", ask, { capture: true });

dialog.addEventListener("submit", (event) => {
  if (event.submitter.value !== "yes") return;
  dialog.close();
  confirmed = true;
  // The table may have been swapped while the question was up.
  (document.getElementById(asking.id) ?? asking).click();
  confirmed = false;
});
