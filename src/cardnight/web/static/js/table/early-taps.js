/** Moves that are tapped before the last one has been answered, and wait to be judged by the answer. */

/** @import { Offer, Scene } from "./types.js" */

export class EarlyTaps {
  /** @type {Offer[]} */
  #offers = [];
  #setting = "";

  /**
   * Whether there are any, and they were meant for this hand and this player.
   * @param {Scene | null} scene
   */
  waitFor(scene) {
    return this.#offers.length > 0 && setting(scene) === this.#setting;
  }

  /**
   * Keep a tap if it can only mean "and then this". One that names no card and was possible already may
   * mean "no, this instead", and would be played on a card that its player has not yet seen.
   * @param {Offer} offer
   * @param {Scene | null} scene
   * @param {string[]} spent The picks of the moves that have been sent.
   */
  keep(offer, scene, spent) {
    const comesNext = offer.picks.length
      ? !offer.picks.some((pick) => spent.includes(pick))
      : offer.refusal !== null;
    if (!comesNext) return false;
    if (!this.#offers.some((other) => isSame(other, offer))) this.#offers.push(offer);
    this.#setting = setting(scene);
    return true;
  }

  /**
   * The oldest, as this scene offers it.
   * @param {Scene | null} scene
   */
  take(scene) {
    const oldest = this.#offers.shift();
    return oldest && scene?.offers.find((offer) => isSame(offer, oldest));
  }

  forget() {
    this.#offers = [];
  }
}

/** @param {Scene | null} scene */
function setting(scene) {
  return `${scene?.seat} ${scene?.result?.number} ${scene?.is_over}`;
}

/**
 * @param {Offer} one
 * @param {Offer} other
 */
function isSame(one, other) {
  return one.move === other.move && `${one.picks}` === `${other.picks}`;
}
