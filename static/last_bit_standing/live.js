// A class round or a table among friends, in the browser.

import { defineCues, melody } from "../core/sound.js";
import "../core/share.js";
import { openRoom } from "../live/room.js";
import { startClock } from "./clock.js";
import "./cues.js";
import { showMarks } from "./marks.js";

const FITS = [1, 0.92, 0.85, 0.78, 0.72];

defineCues({
  tick: melody([880], 0, { wave: "square", volume: 0.04, length: 0.05 }),
});

/** Nobody scrolls a projector, so a long question or working is made smaller until it fits. */
function fitStage() {
  const stage = document.getElementById("stage");
  for (const fit of stage && innerWidth > innerHeight ? FITS : []) {
    stage.style.setProperty("--fit", fit);
    if (document.documentElement.scrollHeight <= innerHeight) return;
  }
}

addEventListener("resize", fitStage);

openRoom({
  onDraw() {
    startClock();
    showMarks();
    fitStage();
  },
});
