import { fill, group, line, node } from "./svg.js";

// Centre lines in a box 15 wide and 20 high: strokes, not text, so that every device draws the same index.
/** @type {Record<string, string>} */
export const RANKS = {
  A: "M-.5 20 7 0h1l7.5 20M2.5 14h10",
  2: "M1 5C1.5-1.7 14-1.7 14 5.3 14 11 3 13.5 1 20h13.5",
  3: "M1.5 0h12L6.5 7.7C17 7 16.5 20.2 7.3 20.2Q2.5 20.2.6 16.5",
  4: "M11.5 20V0h-1L-.3 14.5h16",
  5: "M13 0H3L2 9.3C7 5.5 14.5 7.5 14.5 13.5 14.5 21 4 22 .8 17",
  6: "M12 .5C5-1.5.6 4 .6 13.5a7 6.7 0 0 0 14 0C14.6 5.5 2 5.5.7 13",
  7: "M.5 0h14Q7 9 5.5 20",
  8: "M7.5 9a5.8 4.6 0 0 1 0-9.2a5.8 4.6 0 0 1 0 9.2a6.9 5.6 0 0 1 0 11.2a6.9 5.6 0 0 1 0-11.2",
  9: "M3 19.5C10 21.5 14.4 16 14.4 6.5a7 6.7 0 0 0-14 0C.4 14.5 13 14.5 14.3 7",
  T: "M-2 1.8.5 0v20M6.8 5a4.8 5.2 0 0 1 9.6 0v10a4.8 5.2 0 0 1-9.6 0z",
  J: "M6.5 0H13v14c0 8.2-12 8.2-12 .5",
  Q: "M0 7.5a7.5 7.7 0 0 1 15 0v4.5a7.5 7.7 0 0 1-15 0zM8.5 13.5l7.5 7.5",
  K: "M1.5 0v20M14 0 1.5 12.5M6.5 8l8 12",
  B: "M1.5 0v20H8c8.3 0 8.3-10.6 0-10.6H1.5m0-9.4h5.7c7.3 0 7.3 9.4 0 9.4",
  D: "M1.5 0v20H6c11.5 0 11.5-20 0-20z",
};

// Each suit is centred on the origin and 20 high.
/** @type {Record<string, string>} */
export const SUITS = {
  C: "M-3.7-2.3a4.7 4.7 0 1 1 7.4 0v.1A4.6 4.6 0 1 1 1 4Q1.3 8 3.8 10h-7.6Q-1.3 8-1 4a4.6 4.6 0 1 1-2.7-6.2z",
  D: "M0-10.5Q3.7-4.7 8.5 0 3.7 4.7 0 10.5-3.7 4.7-8.5 0-3.7-4.7 0-10.5z",
  H: "M0 10C-3 5.5-9.4 1-9.4-4.2c0-6.3 7.9-7 9.4-1.3 1.5-5.7 9.4-5 9.4 1.3C9.4 1 3 5.5 0 10z",
  S: "M0-10.5C3-6 9-2.5 9 2.2c0 5-5.8 5.7-8.1 2.3Q1.3 8 3.8 10h-7.6Q-1.3 8-.9 4.5C-3.2 7.9-9 7.2-9 2.2-9-2.5-3-6 0-10.5z",
};

/** @param {string} suit @param {number} x @param {number} y @param {number} height */
export function pip(suit, x, y, height) {
  const shape = fill("suit", SUITS[suit]);
  // Pips below the middle of a card face the other player.
  shape.setAttribute("transform", `translate(${x} ${y}) scale(${((y > 70 ? -1 : 1) * height) / 20})`);
  return shape;
}

/** @param {string} letter @param {string} suit */
export const index = (letter, suit) => [
  group("translate(7.5 7)", [
    RANKS[letter] ? line("suit", letter === "T" ? 3.9 : 4.3, RANKS[letter]) : typeset(letter),
  ]),
  pip(suit, 15, 43, 19),
];

/** For a language whose letter has no strokes here. @param {string} letter */
function typeset(letter) {
  const font = { "font-size": 30, "font-weight": 700, "text-anchor": "middle", fill: "currentColor" };
  return Object.assign(node("text", { class: "art-suit", x: 7.5, y: 21, ...font }), { textContent: letter });
}

/** A star, then the word down the edge: a J on top would be taken for a jack. */
export function jokerIndex() {
  const letters = [
    "M14 0v6.5c0 4.7-8 4.7-8 .5",
    "M5 5a5 5.2 0 0 1 10 0a5 5.2 0 0 1-10 0",
    "M6.5 0v10M14 0 6.5 6M9.5 4l5 6",
    "M14 0H6.5v10H14M6.5 5H13",
    "M6.5 10V0h4c4.7 0 4.7 5.6 0 5.6h-4m4 0L14 10",
  ];
  return [
    fill("suit", "M15 5l3.5 7.4 8 1-5.9 5.6 1.5 8L15 23l-7.1 4 1.5-8-5.9-5.6 8-1z"),
    ...letters.map((d, i) => group(`translate(4 ${33 + i * 15})`, [line("suit", 2.8, d)])),
  ];
}
