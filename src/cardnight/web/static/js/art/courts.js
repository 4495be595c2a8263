import { pip } from "./glyphs.js";
import { bothWays, disc, fill, group, line, node, pair, sparkle } from "./svg.js";

// Notched so that the picture takes all the room the two indices leave.
const PANEL =
  "M35 5h55q5 0 5 5v69q0 5-5 5H75q-5 0-5 5v41q0 5-5 5H10q-5 0-5-5V61q0-5 5-5h15q5 0 5-5V10q0-5 5-5z";

// Heads are drawn about x = 0, with the eyes at y = 34.
/** @param {number} gaze */
const face = (gaze) => [
  fill("skin", "M-12 23h24v14a12 12.5 0 0 1-24 0z"),
  fill("blush", pair(7.8, 39, 2.6)),
  fill("ink", disc(gaze - 5, 34, 1.7) + disc(gaze + 5, 34, 1.7)),
  line("shadow", 1.2, `M${gaze} 35l1.3 3.8h-2`),
];
const neck = () => fill("skin", "M-5 45h10v8L0 59l-5-6z");

/** @type {Record<string, string>} */
const BEARDS = {
  S: "M-14 33q3 9 8 8H6q5 1 8-8Q17 52 0 64-17 52-14 33z",
  H: "M-14 33q3 9 8 8H6q5 1 8-8 5 9 0 14 0 8-7 8-7 8-14 0-7 0-7-8-5-5 0-14z",
  D: "M-14 33q3 9 8 8H6q5 1 8-8 3 19-6 28l-8-5-8 5q-9-9-6-28z",
  C: "M-14 33q3 9 8 8H6q5 1 8-8v13c0 17-28 17-28 0z",
};

/** @param {string} suit */
const king = (suit) => [
  fill("white", "M-24 55q10-7 24-7t24 7Q18 66 0 66t-24-11z"),
  fill("ink", pair(18, 56, 1.2) + pair(12.5, 61, 1.2)),
  fill("hair", `M-14 24h28l3 16h-34z${pair(14, 40, 4)}`),
  ...face(0),
  fill("hair", BEARDS[suit]),
  fill("white", "M-4 45h8a4 3.5 0 0 1-8 0z"),
  line("shadow", 1.1, "M-9 43q5 3 9-1.5Q4 46 9 43"),
  line("hair", 1.8, "M-8 30.5l5-.6M8 30.5l-5-.6"),
  fill("robe", "M-13 22c0-14 26-14 26 0z"),
  fill("gold", `M-14 27l-4-16 10.5 7L0 8l7.5 10L18 11l-4 16z${pair(18, 11, 2.2)}${disc(0, 8, 2.2)}`),
  fill("brass", "M-15 23h30l-1 4h-28z"),
  fill("berry", disc(0, 18.5, 2.3)),
];

/** @type {Record<string, string>} */
const TRESSES = {
  S: "M-17 33c0-22 34-22 34 0l3 23h-40z",
  H: "M-16 32c0-20 32-20 32 0 0 7 7 9 4 16 4 10-10 12-20 6-10 6-24 4-20-6-3-7 4-9 4-16z",
  D: `${disc(0, 33, 17)}${pair(15, 43, 5)}${pair(15.5, 50, 4.5)}${pair(15, 57, 3.8)}`,
  C: `${disc(0, 33, 17)}${pair(12, 26, 7)}${pair(14.5, 35, 7)}${pair(12, 44, 7)}`,
};

/** @param {string} suit */
const queen = (suit) => [
  fill("hair", TRESSES[suit]),
  fill("white", "M-14 52H14Q12 65 0 66-12 65-14 52z"),
  fill("skin", "M-4.5 45h9v6l5 2Q0 68-9.5 53l5-2z"),
  fill("gold", disc(0, 57.5, 2) + pair(4, 55.5, 1.4) + pair(13, 42, 2)),
  ...face(0),
  fill("hair", "M-14 35V21h28v14Q4 32 0 25-4 32-14 35z"),
  line("ink", 1, "M-6 33.5l-2.3-.8M6 33.5l2.3-.8"),
  fill("berry", "M-4 43q2-2 4-.8 2-1.2 4 .8-4 5-8 0z"),
  fill("gold", "M-11 23l-3-9q6 3 8 3 4-2 6-8 2 6 6 8 2 0 8-3l-3 9q-11-4-22 0z"),
  fill("robe", pair(14, 13, 1.9) + disc(0, 9, 1.9) + disc(0, 17.5, 1.7)),
];

/** @param {string} suit */
const jack = (suit) => [
  fill("hair", "SD".includes(suit) ? "M-14 25h28l2.5 19q-16 5-33 0z" : pair(11, 30, 5) + pair(12, 36, 3.5)),
  neck(),
  fill("white", "M-6 50l6 7-9 5-6-9zM6 50l-6 7 9 5 6-9z"),
  fill("gold", disc(0, 62, 1.7)),
  ...face(1),
  fill("hair", "M-13 24h26v8l-4-4q-9 4-18 1l-4 5z"),
  line("ink", 1.3, "M-3.5 43q4.5 3.5 8.5-.8"),
  fill("trim", "M4 20Q-2 4-19 8-16 20 4 20z"),
  fill("robe", "M-14 27c-9-8 5-13 16-13 19 0 22 9 12 11z"),
  line("gold", 3.2, "M-13 26.5Q0 23 13 24.5"),
];

/** Held upright in the hand at the origin. @type {Record<string, () => SVGElement[]>} */
const HELD = {
  sword: () => [fill("steel", "M-2.6-6v-22L0-33l2.6 5v22z"), line("brass", 2.8, "M-6-6H6M0-6V5")],
  sceptre: () => [
    line("brass", 2.6, "M0 5v-26"),
    fill("gold", disc(0, -23, 5.5)),
    fill("robe", disc(0, -23, 2.4)),
  ],
  axe: () => [line("brass", 2.4, "M0 5v-35"), fill("steel", "M-3-26h4l6-4q5 8 0 16l-6-5h-4z")],
  flower: () => [
    line("leaf", 1.8, "M0 5v-23M0-8q5-1 6-6-5 1-6 6"),
    fill("berry", pair(3.8, -23, 3.4) + pair(2.5, -18.5, 3.4) + disc(0, -26, 3.4)),
    fill("gold", disc(0, -22, 2.4)),
  ],
  wand: () => [
    line("brass", 2, "M0 5v-24"),
    fill("brass", sparkle(0, -22, 10)),
    fill("robe", disc(0, -22, 2.4)),
  ],
  pennant: () => [fill("trim", "M0-30h11l-4 5 4 5H0z"), line("brass", 2.2, "M0 5v-36")],
};

/** Skin, hair and what is held. @type {Record<string, string>} */
const CAST = {
  KS: "fair silver sword",
  QS: "tan raven wand",
  JS: "brown raven axe",
  KH: "tan chestnut sword",
  QH: "fair ginger flower",
  JH: "fair chestnut pennant",
  KD: "fair ginger axe",
  QD: "tan chestnut wand",
  JD: "tan raven sword",
  KC: "brown silver sceptre",
  QC: "brown raven flower",
  JC: "fair ginger pennant",
};

/** @type {Record<string, (suit: string) => SVGElement[]>} */
const FIGURES = { K: king, Q: queen, J: jack };

/** @param {string} rank @param {string} suit */
export function court(rank, suit) {
  const [skin, hair, held] = CAST[rank + suit].split(" ");
  const half = [
    group("translate(53 1.5)", FIGURES[rank](suit)),
    group("translate(82 63)", [...HELD[held](), fill("skin", disc(0, 0, 3.6))]),
    pip(suit, 84, 17, 16),
  ];
  return [
    fill("wash", PANEL),
    fill("robe", "M53 51c20 0 30 6 30 19S67 89 47 89 17 83 17 70s16-19 36-19z"),
    line("gold", 5, "M19.5 70h61"),
    fill("trim", [26, 38, 50, 62, 74].map((x) => `M${x - 3} 70l3-2.5 3 2.5-3 2.5z`).join("")),
    node("g", { class: `art-skin-${skin} art-hair-${hair}` }, bothWays(half)),
  ];
}

export function joker() {
  const figure = [
    fill("navy", "M-13 56c0 8 5 14 13 22 8-8 13-14 13-22z"),
    fill("berry", "M0 46h9l8 17-9-3-8 12z"),
    fill("suit", "M0 46h-9l-8 17 9-3 8 12z"),
    ...face(0),
    line("wine", 1.4, "M-5.5 42q5.5 5.5 11 0"),
    fill("gold", "M-7 24Q-8 8 3 2 2 12 7 24z"),
    fill("berry", "M-13 29q-2-9-8-6C-21 8-3 8 0 27z"),
    fill("suit", "M13 29q2-9 8-6C21 8 3 8 0 27z"),
    line("gold", 3, "M-12 28q12-4 24 0"),
    fill("brass", pair(21, 25, 2.6) + pair(17, 63, 2.4) + disc(3, 2, 2.4) + disc(0, 79, 2.6)),
  ];
  return [
    node("g", { class: "art-skin-fair", transform: "translate(50 24) scale(1.1)" }, figure),
    ...bothWays([fill("gold", sparkle(82, 15, 8) + sparkle(68, 11, 4))]),
  ];
}
