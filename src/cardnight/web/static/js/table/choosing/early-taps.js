/** Moves that are tapped before the last one has been answered, and wait to be judged by the answer. */

import { state } from "../state.js";

/** @import { Offer, Scene } from "../../wire.js" */

const { early, selection } = state;

/**
 * Whether there are early taps, and they were meant for this hand and this player.
 * @param {Scene} scene
 */
export function hasEarlyTaps(scene) {
  return early.offers.length > 0 && handAndPlayer(scene) === early.meantFor;
}

/**
 * Keep a tap if it can only mean "and then this". One that names no card and was possible already may
 * mean "no, this instead", and would be played on a card that its player has not yet seen.
 * @param {Offer} offer
 * @param {Scene} scene
 */
export function keepEarlyTap(offer, scene) {
  const comesNext = offer.picks.length
    ? !offer.picks.some((pick) => selection.spent.includes(pick))
    : offer.refusal !== null;
  if (!comesNext) return false;
  if (!early.offers.some((other) => isSame(other, offer))) early.offers.push(offer);
  early.meantFor = handAndPlayer(scene);
  return true;
}

/**
 * Remove the oldest early tap, and return this scene's matching offer, if it has one.
 * @param {Scene} scene
 */
export function takeEarlyTap(scene) {
  const oldest = early.offers.shift();
  return oldest && scene.offers.find((offer) => isSame(offer, oldest));
}

export function forgetEarlyTaps() {
  early.offers = [];
}

/** @param {Scene} scene */
function handAndPlayer(scene) {
  return `${scene.seat} ${scene.result?.number} ${scene.is_over}`;
}

/**
 * @param {Offer} one
 * @param {Offer} other
 */
function isSame(one, other) {
  return one.move === other.move && `${one.picks}` === `${other.picks}`;
}
