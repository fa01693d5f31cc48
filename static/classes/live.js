// Keeps the page's data-live parts up to date, without moving the focus or the scroll.

const EVERY_MS = 3000;
const TIMEOUT_MS = 10000;

const toggle = document.getElementById("live");
const stalled = document.getElementById("stalled");
const shown = new Map(
  [...document.querySelectorAll("[data-live]")].map((part) => [part, part.innerHTML]),
);

async function refresh() {
  // A redirect means that the teacher has been signed out.
  const options = { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(location.href, options);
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
  if (toggle.ariaPressed === "true" && !document.hidden) {
    stalled.hidden = await refresh().then(
      () => true,
      () => false,
    );
  }
  setTimeout(keepUp, EVERY_MS);
}

toggle.addEventListener("click", () => {
  toggle.ariaPressed = String(toggle.ariaPressed !== "true");
});

setTimeout(keepUp, EVERY_MS);
