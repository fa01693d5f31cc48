// The sounds of the matching games.

import { defineCues, melody } from "../core/sound.js";

const [C5, D5, E5, G5, A5, C6, E6, G6] = [523, 587, 659, 784, 880, 1047, 1319, 1568];
const bell = { wave: "triangle", volume: 0.16 };

defineCues({
  select: [{ pitch: D5, length: 0.06, volume: 0.12 }],
  release: [{ pitch: D5, slideTo: 440, length: 0.06, volume: 0.08 }],
  miss: melody([220, 175], 0.09, { ...bell, length: 0.16, volume: 0.22 }),
  match: melody([G5, C6], 0.06, { ...bell, length: 0.18 }),
  reveal: [{ wave: "noise", pitch: 700, slideTo: 3200, length: 0.4, volume: 0.07 }],
  chime: melody([C5, E5, G5, C6], 0.08, { ...bell, length: 0.35 }),
  fanfare: [
    ...melody([C5, D5, E5, G5, A5, C6, E6], 0.09, { ...bell, length: 0.2 }),
    ...melody([C5, G5, C6, E6, G6], 0, { ...bell, at: 0.7, length: 1.7, volume: 0.08 }),
  ],
});
