// Carries moves to the server in order, one request at a time, until each is acknowledged.
// Sending a move twice is safe: the server knows a retry by `seq`.

import { announce } from "./announce.js";
import { readCookie } from "./cookies.js";

const PREFIX = "outbox:";
const MOVES_A_REQUEST = 200;
const TIMEOUT_MS = 8000;
const RETRY_MS = [250, 500, 1000, 2000];

// A browser that refuses storage still plays; its moves just do not outlive the page.
function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

function showOffline(offline) {
  const banner = document.getElementById("offline");
  if (offline && banner.hidden) announce(banner.textContent);
  banner.hidden = !offline;
}

export class Outbox {
  /** Unacknowledged, oldest first: `{ move, fields }`. */
  pending = [];
  #request = null;
  #retry = null;
  #failures = 0;
  /** What this page last read from storage or wrote there, if the outbox is another page's. */
  #borrowed = null;

  /** `onReply(response, html)` hears each final answer, after `pending` has been cut. */
  constructor(url, seq, onReply, key = `${PREFIX}${url}:${Math.random()}`) {
    Object.assign(this, { url, seq, onReply, key });
    addEventListener("online", () => this.#failures && this.flush());
  }

  /** The outboxes that earlier pages left unsent. */
  static leftovers() {
    const saved = stored((storage) => Object.entries(storage)) ?? [];
    return saved
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, json]) => {
        const { url, seq, pending } = JSON.parse(json);
        const outbox = Object.assign(new Outbox(url, seq, null, key), { pending });
        outbox.#borrowed = json;
        return outbox;
      });
  }

  add(move, fields = []) {
    this.pending.push({ move, fields });
    this.#save();
    if (!this.#request && !this.#retry) this.flush();
  }

  drop() {
    this.pending = [];
    this.#save();
  }

  /** Sends all that is pending now, in place of any request in flight. */
  async flush() {
    clearTimeout(this.#retry);
    this.#retry = null;
    if (!this.pending.length) return;
    const batch = this.pending.slice(0, MOVES_A_REQUEST);
    const request = this.#post(batch).catch(() => null);
    this.#request = request;
    const reply = await request;
    if (this.#request !== request) return;
    this.#request = null;
    if (reply) this.#receive(batch, reply);
    else this.#tryAgain();
  }

  async #post(batch) {
    const body = new URLSearchParams([
      ["seq", this.seq],
      ...batch.flatMap(({ move, fields }) => [["move", move], ...fields]),
    ]);
    const response = await fetch(this.url, {
      method: "POST",
      headers: { "HX-Request": "true", "X-CSRFToken": readCookie("csrftoken") },
      body,
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 429 || response.status >= 500) return null;
    return { response, html: await response.text() };
  }

  #tryAgain() {
    showOffline(true);
    const wait = RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1);
    this.#retry = setTimeout(() => this.flush(), wait);
  }

  #receive(batch, { response, html }) {
    showOffline(false);
    this.#failures = 0;
    const seq = Number(response.headers.get("X-Seq"));
    // Another tab may have delivered later moves too. Only the server can tell which, so ask again.
    const isAhead = response.ok && seq > this.seq + batch.length;
    if (isAhead && batch.length < Math.min(this.pending.length, MOVES_A_REQUEST)) {
      return this.flush();
    }
    // 403 is a stale CSRF token: the moves stay stored, for the refreshed page to send.
    if (response.status !== 403) {
      this.seq = seq;
      this.pending = response.ok ? this.pending.slice(batch.length) : [];
      this.#save();
    }
    this.onReply(response, html);
    if (response.ok && !this.#request) this.flush();
  }

  #save() {
    const { key, url, seq, pending } = this;
    stored((storage) => {
      // Its own page may still be open in another tab, and have added to it.
      if (this.#borrowed && this.#borrowed !== storage.getItem(key)) return;
      if (pending.length) storage.setItem(key, JSON.stringify({ url, seq, pending }));
      else storage.removeItem(key);
      this.#borrowed &&= storage.getItem(key);
    });
  }
}
