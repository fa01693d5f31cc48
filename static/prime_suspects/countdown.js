// Counts down to the next Daily Case, on from the seconds that the server gave.

const deadlines = new WeakMap();

function tick() {
  for (const time of document.querySelectorAll("[data-countdown]")) {
    if (!deadlines.has(time)) deadlines.set(time, Date.now() + time.dataset.countdown * 1000);
    const minutes = Math.ceil((deadlines.get(time) - Date.now()) / 60_000);
    if (minutes > 0) time.textContent = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
    else time.parentElement.textContent = "A new Daily Case is in.";
  }
}

tick();
setInterval(tick, 1000);
