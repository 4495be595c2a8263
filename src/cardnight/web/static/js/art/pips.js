import { pip, SUITS } from "./glyphs.js";
import { bothWays, disc, fill, group, line, sparkle } from "./svg.js";

// Heights of the pips in the side columns, then in the middle one. The top row always lies within the
// strip that a cascade leaves showing, so it names the suit there without an extra pip to miscount.
/** @type {Record<string, [number[], number[]]>} */
const LAYOUTS = {
  2: [[], [22, 118]],
  3: [[], [22, 70, 118]],
  4: [[20, 120], []],
  5: [[20, 120], [70]],
  6: [[20, 70, 120], []],
  7: [[20, 70, 120], [45]],
  8: [
    [20, 70, 120],
    [45, 95],
  ],
  9: [[20, 53, 87, 120], [70]],
  T: [
    [20, 53, 87, 120],
    [36.5, 103.5],
  ],
};

/** @param {string} rank @param {string} suit */
export function pips(rank, suit) {
  const [sides, middle] = LAYOUTS[rank];
  const size = sides.length ? (sides.length > 3 ? 19.5 : 21) : 27;
  return [
    ...sides.flatMap((y) => [pip(suit, 39, y, size), pip(suit, 61, y, size)]),
    ...middle.map((y) => pip(suit, 50, y, size)),
  ];
}

/** @param {string} suit */
export function ace(suit) {
  const corners = bothWays([pip(suit, 84, 17, 19)]);
  if (suit !== "S") return [...corners, pip(suit, 50, 70, 52)];
  return [
    ...corners,
    pip(suit, 50, 70, 64),
    group("translate(50 68.5) scale(2.6)", [
      line("gold", 0.45, SUITS.S.replace(/Q.*?4\.5C/, "L0 3.2-.9 4.500C")),
    ]),
    fill("gold", "M51 57a9 9 0 1 0 8 11 7.5 7.5 0 0 1-8-11z"),
    fill("paper", sparkle(57, 61.5, 3.5)),
    ...bothWays([fill("gold", sparkle(50, 25, 8) + disc(39, 29, 1.7) + disc(61, 29, 1.7))]),
  ];
}
