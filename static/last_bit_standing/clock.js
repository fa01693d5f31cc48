// Runs the clock's bar on from the server's reading. The server alone decides the points.

const TICK_MS = 200;
let ticking = null;

export const isRunning = () => document.querySelector("#clock[data-running]") !== null;

function show(clock, ms) {
  const zones = [...clock.querySelectorAll("[data-until]")];
  const zone = zones.find(({ dataset }) => ms <= Number(dataset.until));
  clock.querySelector("#times").textContent = zone?.textContent ?? "×1";
  clock.querySelector("#seconds").textContent = Math.floor(ms / 1000);
  const spent = Math.min(1, ms / Number(clock.dataset.bar));
  clock.querySelector("#spent").setAttribute("width", `${100 * spent}%`);
}

export function startClock() {
  clearInterval(ticking);
  if (!isRunning()) return;
  const clock = document.getElementById("clock");
  const zero = performance.now() - Number(clock.dataset.ms);
  ticking = setInterval(() => show(clock, Math.max(0, performance.now() - zero)), TICK_MS);
}
