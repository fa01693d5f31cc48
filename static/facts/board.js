// A round as the page foresees it, so that no tap waits for the server.
// It follows games/facts/rules/matching.py, which has the last word.

const products = (text) => new Set(text.split(" ").filter(Boolean).map(Number));

function readTile(button) {
  const face = button.textContent;
  const product = face.split("×").reduce((total, factor) => total * Number(factor), 1);
  return { id: button.id, state: button.dataset.state, face, product };
}

export class Board {
  /** Reads a table that the server sent, in the phase `play` or `paused`. */
  constructor(form) {
    const { phase, round, began, attempted, retries } = form.dataset;
    const buttons = [...form.querySelectorAll("[data-tile]")];
    /** In the order shown: the expressions, then the results. */
    this.tiles = buttons.map(readTile);
    this.chosen = this.tile(form.querySelector("[data-tile][aria-pressed=true]")?.id);
    this.round = round;
    this.began = began ? Number(began) : null;
    this.attempted = products(attempted);
    this.retries = products(retries);
    this.linesUp = form.querySelector("[data-line-up]") !== null;
    this.paused = phase === "paused";
    /** A paused table comes without its tiles, so only the server can resume it. */
    this.isBlind = this.paused;
    this.isEnded = false;
  }

  tile(id) {
    return this.tiles.find((tile) => tile.id === id);
  }

  count(state) {
    return this.tiles.filter((tile) => tile.state === state).length / 2;
  }

  get isFinished() {
    return this.tiles.every((tile) => tile.state === "cleared");
  }

  /** With nothing face up the player is waiting for the network, which is never charged. */
  get isTicking() {
    return this.began !== null && !this.paused && !this.isEnded && this.count("open") > 0;
  }

  /** Takes in the tiles that the server has just uncovered in the page. */
  uncover(form) {
    for (const button of form.querySelectorAll("[data-state=open]")) {
      const tile = this.tile(button.id);
      if (tile.state === "covered") Object.assign(tile, readTile(button));
    }
  }

  /** Applies a move such as `tap:e3@1200`. Returns what happened, or nothing if nothing did. */
  play(move) {
    const [verb, id] = move.split(/[:@]/);
    if (verb === "tap") return this.#tap(this.tile(id), Number(move.split("@")[1]));
    if (verb === "end") this.isEnded = true;
    if (verb === "pause") this.paused = true;
    if (verb === "resume") this.paused = this.isBlind;
    return { kind: verb, tiles: [] };
  }

  #tap(tile, stamp) {
    if (this.paused || tile.state !== "open") return undefined;
    this.began ??= stamp;
    const first = this.chosen;
    this.chosen = undefined;
    if (first === tile) return { kind: "release", tiles: [tile] };
    if (first?.id[0] === tile.id[0] || !first) {
      this.chosen = tile;
      return { kind: "select", tiles: [tile] };
    }
    const tiles = first.id < tile.id ? [first, tile] : [tile, first];
    this.attempted.add(first.product);
    if (first.product !== tile.product) {
      this.retries.add(first.product);
      return { kind: "miss", tiles };
    }
    first.state = tile.state = "cleared";
    if (this.linesUp) this.#lineUp(...tiles);
    return { kind: "match", tiles };
  }

  #lineUp(expression, result) {
    const { tiles } = this;
    const [here, there] = [tiles.indexOf(result), tiles.indexOf(expression) + tiles.length / 2];
    [tiles[here], tiles[there]] = [tiles[there], tiles[here]];
  }
}
