// The Audit in the browser. The server judges every claim, so this only sends the calls.

import { openTable } from "../core/table.js";
import "../dailies/after.js";
import "./cues.js";
import { showMarks } from "./marks.js";
import "./primer.js";
import "./turns.js";

openTable({ onSwap: showMarks });
showMarks();
