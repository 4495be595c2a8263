/** A finger that slides along a fan, whose strips may be narrower than it is. It lifts each card in turn. */

import { hold } from "./choosing.js";

/** @import { Point } from "./pointer.js" */

export const FANS = ":is(.hand, .fan.is-open)";
/** How far the finger must go to pull a card out. */
const PULL = 24;
/** A path that rises less steeply than this is a thumb's arc, and no pull. */
const SLOPE = 0.5;
const STEP = 4;

export class Slide {
  isUnderWay = false;

  /**
   * @param {HTMLElement} card
   * @param {Point} at
   */
  constructor(card, at) {
    this.card = card;
    /** Where the finger was before it began to rise. */
    this.anchor = at;
    this.fan = /** @type {HTMLElement} */ (card.closest(FANS));
    card.dataset.touched = "";
  }

  /**
   * @param {Point} to
   * @returns {boolean} False once the card has been pulled out of the fan.
   */
  follow(to) {
    const [across, rise] = [Math.abs(to.x - this.anchor.x), this.anchor.y - to.y];
    // Nothing lies below a hand, but a card in the middle can be pulled either way.
    const up = this.fan.matches(".hand") ? rise : Math.abs(rise);
    // While it rises it keeps its card, though it may cross others on the way to its target.
    if (up > across * SLOPE) return up < PULL;
    if (to.y < this.fan.getBoundingClientRect().top - PULL) return false;
    if (!this.isUnderWay || Math.hypot(across, up) < STEP) return true;
    this.cancel();
    this.card = cardAt(to, this.fan) ?? this.card;
    this.anchor = to;
    this.card.dataset.touched = "";
    return true;
  }

  /** Letting go only chooses, since nobody can be sure which card a moving finger is on. */
  finish() {
    this.cancel();
    if (this.card.isConnected && this.card.dataset.pick) hold(this.card.dataset.pick);
  }

  cancel() {
    delete this.card.dataset.touched;
  }
}

/**
 * A card's own strip comes first, as a lifted picture may lie over its neighbours.
 * @param {Point} point
 * @param {HTMLElement} fan
 */
function cardAt({ x, y }, fan) {
  const under = document
    .elementsFromPoint(x, y)
    .filter((element) => fan.contains(element.closest("[data-pick]")));
  const hit = under.find((element) => element.matches("[data-pick]")) ?? under.at(0);
  return /** @type {HTMLElement | undefined} */ (hit?.closest("[data-pick]"));
}
