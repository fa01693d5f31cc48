// Clear the fog in the browser.

import "../facts/cues.js";
import { openRoom } from "../live/room.js";
import { readyTheBox } from "./box.js";

openRoom({ onDraw: readyTheBox });
