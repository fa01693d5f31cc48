// A class round or a table among friends, in the browser.

import { notify } from "../core/announce.js";
import { defineCues, melody } from "../core/sound.js";
import { openRoom } from "../live/room.js";
import { startClock } from "./clock.js";
import "./cues.js";
import { showMarks } from "./marks.js";

defineCues({
  tick: melody([880], 0, { wave: "square", volume: 0.04, length: 0.05 }),
});

/** Over plain HTTP, as in a classroom, a page has no clipboard. */
async function share(button) {
  const box = document.getElementById("link");
  if (navigator.share) return navigator.share({ url: box.value }).catch(() => {});
  box.select();
  const isCopied = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  notify(isCopied ? "The link is copied." : "The link is selected. Copy it, and send it.");
  if (isCopied) button.focus();
}

document.addEventListener("click", ({ target }) => target.id === "share" && share(target));

openRoom({
  onDraw() {
    startClock();
    showMarks();
  },
});
