// Shows only the settings that apply to what is chosen, and brings them into view on a phone.

function showSettings() {
  const chosen = document.querySelector("[name=plays]:checked");
  const applying = chosen?.dataset.settings.split(" ") ?? [];
  for (const setting of document.querySelectorAll("[data-setting]")) {
    setting.hidden = !applying.includes(setting.dataset.setting);
  }
  if (chosen) document.getElementById("chosen").textContent = chosen.nextElementSibling.textContent;
}

document.addEventListener("change", ({ target }) => target.name === "plays" && showSettings());

// Arrow keys click too, with no detail, and must not be scrolled away from.
document.querySelector(".offers").addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest("label")) return;
  document.querySelector(".terms").scrollIntoView({ block: "nearest" });
});

showSettings();
