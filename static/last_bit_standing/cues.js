// The table's sounds: square waves, as a small computer would make them.

import { defineCues, melody } from "../core/sound.js";

const chip = { wave: "square", volume: 0.06, length: 0.1 };
const flick = { wave: "noise", volume: 0.16, length: 0.04 };

defineCues({
  deal: melody([2200, 2400, 2600, 2800, 3000, 3200, 3400], 0.04, flick),
  flip: melody([1800, 2000, 1700, 2100, 1900], 0.035, flick),
  call: melody([196, 294], 0.07, chip),
  lamp: melody([1319, 1760], 0.06, { length: 0.3, volume: 0.1 }),
  right: melody([784, 1175], 0.08, chip),
  "life-lost": [
    { pitch: 330, slideTo: 82, length: 0.4, wave: "sawtooth", volume: 0.1 },
    { ...flick, pitch: 600, length: 0.15 },
  ],
  "life-regained": melody([523, 659, 784, 1047, 1319], 0.06, chip),
  "bot-out": [
    { ...chip, pitch: 1200, slideTo: 60, length: 0.55 },
    { ...flick, pitch: 300, at: 0.5, length: 0.2 },
  ],
  win: [
    ...melody([523, 659, 784, 1047, 784, 1047], 0.11, chip),
    ...melody([659, 784, 1047, 1319], 0, { at: 0.7, length: 1.1, wave: "triangle", volume: 0.1 }),
  ],
  loss: [
    ...melody([392, 370, 349], 0.22, { ...chip, length: 0.2 }),
    { ...chip, pitch: 330, slideTo: 110, at: 0.66, length: 0.8 },
  ],
});
