// A session in the browser.

import { openTable } from "../core/table.js";
import "../facts/cues.js";
import { readyTheBox } from "./box.js";

openTable({ onSwap: readyTheBox });
readyTheBox();
