/** The deck's drawings and their names, by the codes that the server uses. */

import { cardBack, cardFace, die, spoon, suitIcon } from "./art/art.js";
import { h } from "./dom.js";
import { corner, t } from "./words.js";

const SUITS = [..."CDHS"];

/** @param {string} code A card, a suit's letter, a die's face, "spoon" or "back". */
export function drawing(code) {
  if (code === "back") return cardBack();
  if (code === "spoon") return spoon();
  if (code.length === 2) return cardFace(code, corner(code[0]));
  return SUITS.includes(code) ? suitIcon(/** @type {any} */ (code)) : die(/** @type {any} */ (Number(code)));
}

/** @param {string} code */
export function picture(code) {
  const kind = SUITS.includes(code) ? "suit" : code.length === 1 ? "die" : code === "spoon" ? code : "card";
  const key = kind === "card" && corner(code[0]) !== code[0] ? "lettered" : "picture";
  return h(`span.picture.of-${kind}`, { key, "data-art": code, draw: () => drawing(code) });
}

/** @param {string | null} code */
export function cardName(code) {
  if (code === null) return t("face-down card");
  if (code === "JK") return t("joker");
  const rank = { A: t("ace"), T: "10", J: t("jack"), Q: t("queen"), K: t("king") }[code[0]] ?? code[0];
  const suit = { C: t("clubs"), D: t("diamonds"), H: t("hearts"), S: t("spades") }[code[1]];
  return suit ? t("{rank} of {suit}", { rank, suit }) : rank;
}

/**
 * A sentence with its cards spelt out, for a screen reader or for reading aloud.
 * @param {string} sentence
 */
export function spoken(sentence) {
  const listed = sentence.replace(/([♣♦♥♠]) (?=(10|[2-9]|\p{Lu})[♣♦♥♠])/gu, "$1, ");
  return listed.replace(/(10|[2-9]|\p{Lu})([♣♦♥♠])/gu, (_, shown, suit) => {
    const rank = shown === "10" ? "T" : ([..."JQKA"].find((letter) => corner(letter) === shown) ?? shown);
    return cardName(rank + SUITS["♣♦♥♠".indexOf(suit)]);
  });
}
