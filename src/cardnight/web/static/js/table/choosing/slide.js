/** A finger that slides along a fan, whose strips may be narrower than it is. It lifts each card in turn. */

import { all } from "../../dom.js";
import { hold } from "./choosing.js";

/**
 * @import { Point } from "./pointer.js"
 * @typedef {Point & {card: HTMLElement}} Touch Where the finger was, and the card that it had lifted.
 */

export const FANS = ":is(.hand, .fan.is-open)";
/** How far the finger must go to pull a card out. */
const PULL = 24;
/** A path that rises less steeply than this may be a thumb's arc, and no pull. */
const SLOPE = 0.5;
/** A slide is no steeper than this, give or take a finger's wobble. */
const LEVEL = 0.2;
const WOBBLE = 6;
const STEP = 4;

export class Slide {
  isUnderWay = false;
  /** @type {Touch[]} */
  #path;

  /**
   * @param {HTMLElement} card
   * @param {Point} at
   */
  constructor(card, at) {
    this.#path = [{ ...at, card }];
    this.fan = /** @type {HTMLElement} */ (card.closest(FANS));
    card.dataset.touched = "";
  }

  get #last() {
    return this.#path[this.#path.length - 1];
  }

  /**
   * @param {Point} to
   * @returns {Touch | null} Once a card has been pulled out of the fan: which, and from where.
   */
  follow(to) {
    const [across, rise] = [Math.abs(to.x - this.#last.x), this.#last.y - to.y];
    // Nothing lies below a hand, but a card in the middle can be pulled either way.
    const up = this.fan.matches(".hand") ? rise : Math.abs(rise);
    // While it rises it keeps its card, though it may cross others on the way to its target.
    if (up > across * SLOPE) return up < PULL ? null : this.#slidTo(this.#last);
    if (this.#hasLeft(to)) return this.#slidTo(this.#lastCorner(to));
    if (!this.isUnderWay || Math.hypot(across, up) < STEP) return null;
    this.cancel();
    this.#path.push({ ...to, card: cardAt(to, this.fan) ?? this.#last.card });
    this.#last.card.dataset.touched = "";
    return null;
  }

  /** Letting go only chooses, since nobody can be sure which card a moving finger is on. */
  finish() {
    this.cancel();
    const { card } = this.#last;
    if (card.isConnected && card.dataset.pick) hold(card.dataset.pick);
  }

  cancel() {
    delete this.#last.card.dataset.touched;
  }

  /** @param {Point} point */
  #hasLeft({ x, y }) {
    /** @param {HTMLElement} spot */
    const isOver = (spot) => {
      const { left, right, top, bottom } = spot.getBoundingClientRect();
      return spot !== this.fan && left < x && x < right && top < y && y < bottom;
    };
    return y < this.fan.getBoundingClientRect().top - PULL / 2 || all("#mine .spot").some(isOver);
  }

  /**
   * Where the straight stretch that leads to this point began.
   * @param {Point} to
   */
  #lastCorner(to) {
    const path = this.#path;
    for (let at = path.length - 2; at >= 0; at--) {
      /** @param {Point} point */
      const off = (point) => distanceFromLine(point, path[at], to);
      const furthest = path.slice(at).reduce((one, other) => (off(other) > off(one) ? other : one));
      if (off(furthest) > WOBBLE) return furthest;
    }
    return path[0];
  }

  /**
   * A finger that was climbing all along was dragging its first card, however many it crossed.
   * @param {Touch} corner
   */
  #slidTo(corner) {
    const [start] = this.#path;
    const isLevel = Math.abs(corner.y - start.y) <= Math.max(Math.abs(corner.x - start.x) * LEVEL, WOBBLE);
    return isLevel ? corner : start;
  }
}

/**
 * @param {Point} point
 * @param {Point} from
 * @param {Point} to
 */
function distanceFromLine(point, from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return Math.abs((point.x - from.x) * down - (point.y - from.y) * across) / Math.hypot(across, down);
}

/**
 * A card's own strip comes first, as a lifted picture may lie over its neighbours.
 * @param {Point} point
 * @param {HTMLElement} fan
 */
function cardAt({ x, y }, fan) {
  const under = document.elementsFromPoint(x, y).filter((it) => fan.contains(it.closest("[data-pick]")));
  const hit = under.find((element) => element.matches("[data-pick]")) ?? under.at(0);
  return /** @type {HTMLElement | undefined} */ (hit?.closest("[data-pick]"));
}
