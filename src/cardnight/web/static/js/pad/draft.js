/** What has been typed or tapped for one hand, and not yet saved. A side that is left alone is not sent. */

/**
 * @import { Hand, Sheet } from "../wire.js"
 * @typedef {Record<string, any>} Marks What was tapped for one side, by field.
 */

export class Draft {
  /**
   * @param {Sheet} sheet
   * @param {Hand | undefined} hand
   */
  constructor(sheet, hand) {
    this.isTappedTogether = sheet.is_tapped_together;
    this.hand = hand;
    /** @type {(string | Marks | null)[]} */
    this.sides = sheet.sides.map(() => null);
    /** @type {(number | null)[] | undefined} Each side's points for its taps, from the last preview. */
    this.worth = undefined;
  }

  get hasTaps() {
    return this.sides.some(isTapped);
  }

  /**
   * Whether someone else has changed only sides that this draft leaves alone, so that both can stand.
   * @param {Hand | undefined} theirs The hand as it now is.
   */
  fitsBeside(theirs) {
    /** @type {(hand: Hand | undefined, side: number) => string} */
    const reading = (hand, side) => JSON.stringify([hand?.points[side], hand?.marks[side]]);
    const isClear = (/** @type {unknown} */ entry, /** @type {number} */ side) =>
      entry === null || reading(theirs, side) === reading(this.hand, side);
    return theirs !== undefined && !this.isTappedTogether && this.sides.every(isClear);
  }

  /** @param {number} side */
  total(side) {
    const entry = this.sides[side];
    if (typeof entry === "string") return entry;
    return String(
      (this.hasTaps ? this.worth?.[side] : null) ?? (entry ? null : this.hand?.points[side]) ?? "",
    );
  }

  /**
   * @param {number} side
   * @returns {Marks}
   */
  marks(side) {
    const entry = this.sides[side];
    return typeof entry === "string" ? {} : (entry ?? this.hand?.marks[side] ?? {});
  }

  /**
   * @param {number} side
   * @param {string} text
   */
  type(side, text) {
    if (this.isTappedTogether && this.hasTaps) this.sides = this.sides.map((_, each) => this.total(each));
    this.sides[side] = text;
  }

  /**
   * @param {number} side
   * @param {Marks} marks
   */
  tap(side, marks) {
    if (this.isTappedTogether) this.sides = this.sides.map((entry) => (isTapped(entry) ? entry : null));
    this.sides[side] = marks;
  }
}

/** @param {string | Marks | null} entry */
function isTapped(entry) {
  return entry !== null && typeof entry !== "string";
}
