/** The deck's drawings and their names, by the codes that the server uses. */

import { cardBack, cardFace, die, spoon, suitIcon } from "./art/art.js";
import { node } from "./art/svg.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} code A card, a suit's letter, a die's face, "spoon", "arrows" or "back". */
export function drawing(code) {
  if (code === "back") return cardBack();
  if (code === "spoon") return spoon();
  if (code === "arrows") return arrows();
  if (code.length === 2) return cardFace(code);
  return code in SUITS ? suitIcon(/** @type {any} */ (code)) : die(/** @type {any} */ (Number(code)));
}

/** Two arrows that chase each other clockwise. */
function arrows() {
  const half = (/** @type {number} */ angle) =>
    node("path", { d: "M-8.6-2.6A9 9 0 0 1 7.4-5.2M8.2-9.8 7.8-4.6 2.7-5.2", transform: `rotate(${angle})` });
  return node("svg", { class: "art arrows", viewBox: "-12 -12 24 24" }, [half(0), half(180)]);
}

/** @param {string} code */
export function picture(code) {
  const kind =
    code in SUITS ? "suit" : code.length === 1 ? "die" : ["spoon", "arrows"].includes(code) ? code : "card";
  return h(`span.picture.of-${kind}`, { key: "picture", "data-art": code, draw: () => drawing(code) });
}

/** @param {string | null} code */
export function cardName(code) {
  if (code === null) return "face-down card";
  return code === "JK" ? "joker" : `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]]}`;
}

/**
 * A sentence with its cards spelt out, for a voice.
 * @param {string} sentence
 */
export function spoken(sentence) {
  return sentence.replace(/(10|[2-9JQKA])([♣♦♥♠])/g, (_, rank, suit) =>
    cardName((rank === "10" ? "T" : rank) + "CDHS"["♣♦♥♠".indexOf(suit)]),
  );
}
