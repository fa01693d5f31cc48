// Makes the match form instant: posts its moves, swaps in the answer, and minds focus and sound.
//
// A table's markup may carry: data-cue on the form (the sound of the last move), data-announce
// (what the last move did) and data-focus (where the focus goes in a new phase).

import { announce } from "./announce.js";
import "./keys.js";
import { deliveriesTo } from "./leftovers.js";
import { Outbox } from "./outbox.js";
import { play } from "./sound.js";

const NOTICE_MS = 6000;
const TABLE_STATUSES = [200, 409, 422];

export const form = () => document.getElementById("table");

function ownFields() {
  return [...new FormData(form())].filter(([name]) => !/^(seq|csrfmiddlewaretoken)$/.test(name));
}

function parse(html) {
  return new DOMParser().parseFromString(html, "text/html").getElementById("table");
}

function swap(html, swapStyle) {
  const { phase } = form().dataset;
  const hadFocus = form().contains(document.activeElement);
  htmx.swap(form(), html, { swapStyle, swapDelay: 0, settleDelay: 0 });
  const lostFocus = hadFocus && !form().contains(document.activeElement);
  if (form().dataset.phase !== phase || lostFocus) form().querySelector("[data-focus]")?.focus();
}

function report() {
  const notice = document.getElementById("notice");
  const news = notice ?? form().querySelector("[data-announce]");
  if (news) announce(news.textContent);
  if (notice) setTimeout(() => notice.remove(), NOTICE_MS);
  else play(form().dataset.cue);
}

/**
 * Starts the table. Each hook is optional:
 * - `onPress(move, button)` returns true if it took the press. Other presses are sent one at a
 *   time, and those made before the answer has been seen are dropped.
 * - `onSwap({ whole, refused })` runs after each answer is in the page.
 * - `absorb(fresh)` returns true if it worked an accepted whole table into the page itself, in
 *   which case nothing is swapped.
 * - `onHidden()` may `send` a pause, as the page is hidden or left.
 * - `resumeOnReturn` takes back that pause when a reload has already shown the table in play.
 */
export function openTable({ onPress, onSwap, absorb, onHidden, resumeOnReturn } = {}) {
  const url = location.pathname;
  const outbox = new Outbox(url, Number(form().elements.seq.value), receive);
  let isReplaced = false;

  function receive(response, html) {
    // Anything else is an error page, or a stale token that a refresh renews.
    if (!TABLE_STATUSES.includes(response.status)) return location.replace(url);
    const whole = response.headers.get("HX-Reswap") !== "none";
    outbox.seq = form().elements.seq.value = Number(response.headers.get("X-Seq"));
    if (whole && response.ok && !form().inert && absorb?.(parse(html))) return;
    swap(html, whole ? "outerHTML" : "none");
    if (whole) report();
    onSwap?.({ whole, refused: !response.ok });
  }

  function press(event) {
    const button = event.target.closest("button[name=move], [aria-disabled=true]");
    if (!button) return;
    event.preventDefault();
    if (button.ariaDisabled === "true" || onPress?.(button.value, button)) return;
    // The second click of a double click may land on a table that has already moved on.
    if (outbox.pending.length || event.detail > 1) return;
    button.classList.add("is-pressed");
    play(button.dataset.cue);
    outbox.add(button.value, ownFields());
  }

  function hide() {
    if (!form().inert && !isReplaced) onHidden?.();
    outbox.flush();
  }

  async function catchUp(deliveries) {
    form().inert = true;
    outbox.seq = Math.max(...(await Promise.all(deliveries)));
    if (resumeOnReturn && form().dataset.phase === "play") return outbox.add("resume");
    const response = await fetch(url, { headers: { "HX-Request": "true" } });
    receive(response, await response.text());
  }

  document.addEventListener("click", press);
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("pagehide", hide);
  // A match that a new game has put away would refuse a pause.
  document.getElementById("new-game").addEventListener("submit", () => {
    isReplaced = true;
  });
  const deliveries = deliveriesTo(url);
  if (deliveries.length) catchUp(deliveries).catch(() => location.replace(url));

  return {
    send: (move) => outbox.add(move, ownFields()),
    pending: () => outbox.pending.map(({ move }) => move),
  };
}
