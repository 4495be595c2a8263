import { disc, fill, line, plate } from "./svg.js";

// Cells of a three by three grid, in reading order.
const SPOTS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export function dieParts(face) {
  const cells = SPOTS[face - 1];
  if (!cells) throw new RangeError(`No such die face: ${face}`);
  const spots = [...cells]
    .map(Number)
    .map((cell) => disc(27 + 23 * (cell % 3), 24 + 23 * Math.floor(cell / 3), face === 1 ? 14 : 9));
  return [
    fill("bevel", plate(1, 20, 100, 100)),
    fill("paper", plate(1, 20, 100, 93)),
    line("edge", 1.5, plate(1, 20, 100, 100)),
    fill(face === 1 ? "berry" : "ink", spots.join("")),
  ];
}

const SPOON =
  "M20 2c10 0 17 13 17 26 0 11-6 17-11 21q-3 3-3 9c0 25 6 52 6 68 0 16-18 16-18 0 0-16 6-43 6-68q0-6-3-9C9 45 3 39 3 28 3 15 10 2 20 2z";

export const spoonParts = () => [
  fill("plate", SPOON),
  fill("steel", "M20 6c8 0 13 11 13 22S26 45 20 45 7 39 7 28 12 6 20 6z"),
  fill("plate", "M18 9c6 0 10 9 10 17s-4 14-9 14S9 35 9 27s4-18 9-18z"),
  line("white", 2.4, "M12.5 26q0-8 4.5-12M19.5 60q0 26-2 48"),
  line("slate", 1.2, SPOON),
  fill("slate", "M20 118l4 6-4 6-4-6z"),
];
