// Lets the call button say Pass or Call in a browser with no :has().

export function showMarks() {
  const table = document.getElementById("table");
  table.classList.toggle("has-marks", table.querySelector("[name=bot]:checked") !== null);
}

document.addEventListener("change", showMarks);
