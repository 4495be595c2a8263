import { pip } from "./glyphs.js";
import { bothWays, disc, fill, line, sparkle } from "./svg.js";

// Heights of the pips in the side columns, then in the middle one. The top row always lies within the
// strip that a cascade leaves showing, so it names the suit there without an extra pip to miscount.
/** @type {Record<string, [number[], number[]]>} */
const LAYOUTS = {
  2: [[], [19, 121]],
  3: [[], [19, 70, 121]],
  4: [[18, 122], []],
  5: [[18, 122], [70]],
  6: [[18, 70, 122], []],
  7: [[18, 70, 122], [44]],
  8: [
    [18, 70, 122],
    [44, 96],
  ],
  9: [[17, 52, 88, 123], [70]],
  T: [
    [17, 52, 88, 123],
    [34.5, 105.5],
  ],
};

/** @param {string} rank @param {string} suit */
export function pips(rank, suit) {
  const [sides, middle] = LAYOUTS[rank];
  const size = sides.length ? (sides.length > 3 ? 17 : 19) : 23;
  return [
    ...sides.flatMap((y) => [pip(suit, 39.5, y, size), pip(suit, 60.5, y, size)]),
    ...middle.map((y) => pip(suit, 50, y, size)),
  ];
}

/** @param {string} suit */
export function ace(suit) {
  const corners = bothWays([pip(suit, 84, 17, 19)]);
  if (suit !== "S") return [...corners, pip(suit, 50, 70, 52)];
  return [
    ...corners,
    pip(suit, 50, 69, 58),
    line("gold", 1.1, "M50 46C57 56 72 64 72 75c0 10-15 12-22 0-7 12-22 10-22 0 0-11 15-19 22-29z"),
    fill("gold", "M49.5 57.5a7.2 7.2 0 1 0 7.4 8.8 6 6 0 0 1-7.4-8.8z"),
    fill("paper", sparkle(54.5, 61.5, 2.8)),
    ...bothWays([fill("gold", sparkle(50, 25, 8) + disc(39, 29, 1.7) + disc(61, 29, 1.7))]),
  ];
}
