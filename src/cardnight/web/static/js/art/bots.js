/** The bots' faces. Each looks like its name, and is drawn round the origin in a box 100 across. */

import { disc, fill, line, pair, sparkle } from "./svg.js";

/** @param {number} y */
const eyes = (y, apart = 11) => [
  fill("white", pair(apart, y, 7)),
  fill("ink", pair(apart - 0.5, y + 0.5, 4.2)),
  fill("white", disc(1 - apart, y - 1.2, 1.4) + disc(apart + 1, y - 1.2, 1.4)),
];
/** @param {number} y */
const smile = (y, paint = "ink") => line(paint, 3, `M-7 ${y}q7 7 14 0`);
/** @param {number} y */
const grin = (y) => [
  fill("ink", `M-8 ${y}h16a8 8 0 0 1-16 0z`),
  fill("coral", `M-4 ${y + 7}q4-6 8 0q-4 2-8 0`),
];
/** @param {number} y */
const cheeks = (y) => fill("blush", pair(20, y, 4.5));
/** @param {number} y */
const face = (y) => [cheeks(y + 10), ...eyes(y), smile(y + 12)];

/** @type {Record<string, () => SVGElement[]>} */
export const BOTS = {
  Acorn: () => [
    fill("honey", "M-28-8h56C30 20 14 34 0 41-14 34-30 20-28-8z"),
    line("bark", 6, "M0-28q0-8 6-11"),
    fill("bark", "M-34-6C-35-38 35-38 34-6Q0-13-34-6z"),
    line("honey", 2, "M-20-17q4 4 8-1M-4-19q4 4 8 0M12-18q4 5 8 1"),
    ...face(4),
  ],
  Biscuit: () => [
    fill("brass", disc(0, 1, 37)),
    fill("honey", disc(0, -1, 35)),
    fill(
      "bark",
      disc(-17, -21, 4) + disc(4, -26, 3.4) + disc(22, -16, 4) + disc(-25, 15, 3) + disc(19, 23, 3.4),
    ),
    ...eyes(-3),
    ...grin(10),
  ],
  Clover: () => [
    line("leaf", 6, "M2 20q0 14 10 21"),
    fill("leaf", pair(16, -17, 20) + pair(17, 12, 20)),
    fill("lime", pair(15, -16, 16.5) + pair(16, 11, 16.5) + disc(0, 0, 14)),
    ...face(-4),
  ],
  Domino: () => [
    fill("ink", "M-19-39h38q8 0 8 8v62q0 8-8 8h-38q-8 0-8-8v-62q0-8 8-8z"),
    line("steel", 2, "M-20 10h40"),
    fill("white", disc(-14, 19, 3.6) + disc(0, 25, 3.6) + disc(14, 31, 3.6)),
    ...eyes(-20),
    smile(-6, "white"),
  ],
  Ember: () => [
    fill("flame", "M3-43C4-26 16-24 18-14q7-4 7-13C44 2 34 39 0 39S-42 4-22-20q1 7 5 9C-18-26-8-37 3-43z"),
    fill("gold", "M0-18C8-6 24-2 24 15a24 22 0 0 1-48 0C-24-2-6-6 0-18z"),
    ...eyes(9, 10),
    ...grin(20),
  ],
  Fudge: () => [
    fill("bark", "M-31-17l12-14h43q7 0 7 7v42L20 33h-44q-7 0-7-7z"),
    fill("toffee", "M-25-19h41q6 0 6 6v40q0 6-6 6h-41q-6 0-6-6v-40q0-6 6-6z"),
    line("cream", 3, "M-16-24l6-3 4 3 6-3 4 3 6-3 4 3"),
    fill("white", disc(-15, 1, 7) + disc(6, 1, 7)),
    fill("ink", disc(-14, 2, 4.2) + disc(7, 2, 4.2)),
    line("ink", 3, "M-12 16q8 7 16-1"),
  ],
  Gizmo: () => [
    line("slate", 4, "M0-22v-12"),
    fill("berry", disc(0, -37, 5.5)),
    fill("slate", pair(32, 5, 7)),
    fill("steel", "M-19-23h38q12 0 12 12v32q0 12-12 12h-38q-12 0-12-12v-32q0-12 12-12z"),
    fill("navy", "M-14-13h28a11 11 0 0 1 0 22h-28a11 11 0 0 1 0-22z"),
    fill("aqua", pair(12, -2, 5.5)),
    line("navy", 3, "M-11 20h22M-6 17v6M0 17v6M6 17v6"),
  ],
  Hiccup: () => [
    fill("plum", disc(-3, 6, 32)),
    line("plum", 2.5, disc(28, -26, 6) + disc(15, -37, 3.2)),
    line("white", 3, "M-27-4q3-11 13-15"),
    fill("white", disc(-13, 1, 7) + disc(9, -1, 9)),
    fill("ink", disc(-12, 1, 3.6) + disc(10, -1, 4.4) + disc(-1, 21, 5.5)),
  ],
  Inkpot: () => [
    fill("white", "M2-20C6-36 20-43 30-40 26-30 18-24 2-20z"),
    line("ink", 2, "M0-17 21-35"),
    fill("navy", "M-13-18h26v6Q34-8 34 12v14q0 9-9 9h-50q-9 0-9-9V12q0-20 21-24z"),
    line("gold", 6, "M-13-19h26"),
    ...eyes(7),
    smile(20, "white"),
  ],
  Jigsaw: () => [
    fill("teal", "M-29-21h20a11 11 0 1 1 15 0h20v20a11 11 0 1 1 0 15v20h-55V15a9 9 0 1 0 0-14z"),
    ...eyes(-4, 10),
    ...grin(10),
  ],
  Kettle: () => [
    line("ink", 4.5, "M-19-14C-22-45 22-45 19-14"),
    fill("ink", disc(0, -24, 4.5)),
    fill("berry", "M-25 22-43-9l8-3 13 13zM-30 33C-38-38 38-38 30 33z"),
    line("steel", 5, "M-29 33h58"),
    ...eyes(3),
    smile(16, "white"),
  ],
  Lantern: () => [
    line("ink", 3, disc(0, -35, 6)),
    fill("gold", "M-26-15h52l-4 45h-44z"),
    fill("cream", disc(0, 8, 19)),
    line("ink", 3.5, "M-26-15l4 45h44l4-45"),
    fill("ink", "M-32-13-10-30h20l22 17zM-25 29h50v7h-50z"),
    fill("ink", pair(9, 3, 4)),
    smile(13),
  ],
  Marble: () => [
    fill("azure", disc(0, 0, 36)),
    fill("aqua", "M-35 9C-15 34 20 30 35-6 37 40-25 50-35 9zM-31-18C-14-30 10-28 22-28 6-41-20-37-31-18z"),
    fill("white", sparkle(22, -17, 7)),
    ...eyes(-4),
    smile(9, "white"),
  ],
  Noodle: () => [
    line("bark", 3, "M8-12 24-40M15-10 35-33"),
    line("gold", 5, "M-28-3c-2-16 14-18 14-5 0-22 20-22 19-2 3-14 22-10 22 7"),
    fill("coral", "M-38-4h76C38 16 28 27 16 31v6h-32v-6C-28 27-38 16-38-4z"),
    ...eyes(9),
    smile(21),
  ],
  Otter: () => [
    fill("bark", pair(27, -20, 8)),
    fill("toffee", "M-36 4a36 33 0 0 1 72 0a36 30 0 0 1-72 0z"),
    fill("cream", "M-24 18a24 15 0 0 1 48 0a24 16 0 0 1-48 0z"),
    ...eyes(-6, 15),
    fill("ink", "M-7 6q7-4 14 0-1 8-7 8t-7-8z"),
    line("ink", 2, "M-9 20q6 4 9-5 3 9 9 5M-20 13l-19-3M-20 18l-18 4M20 13l19-3M20 18l18 4"),
  ],
};
