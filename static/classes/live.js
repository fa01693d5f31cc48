// Keeps the page's data-live parts up to date, without moving the focus or the scroll.

import "../core/floor.js";

const EVERY_MS = 3000;
const TIMEOUT_MS = 10000;

const toggle = document.getElementById("live");
const stalled = document.getElementById("stalled");
const shown = new Map(
  [...document.querySelectorAll("[data-live]")].map((part) => [part, part.innerHTML]),
);

const isLive = () => toggle.getAttribute("aria-pressed") === "true";

async function refresh() {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), TIMEOUT_MS);
  // A redirect means that the teacher has been signed out.
  const response = await fetch(location.href, { redirect: "error", signal: deadline.signal });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const focused = document.activeElement;
  for (const [part, before] of shown) {
    const after = page.getElementById(part.id).innerHTML;
    if (after !== before) part.innerHTML = after;
    shown.set(part, after);
  }
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

async function keepUp() {
  if (isLive() && !document.hidden) {
    stalled.hidden = await refresh().then(
      () => true,
      () => false,
    );
  }
  setTimeout(keepUp, EVERY_MS);
}

toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-pressed", !isLive());
});

setTimeout(keepUp, EVERY_MS);
