/** Which sounds go with a change to the table, and when. */

import { prefersStillness } from "../../preferences.js";
import { thingsIn } from "../choosing/offers.js";
import { FLIGHT, staggerOf } from "../motion/flights.js";
import { playSound } from "./sound.js";

/**
 * @import { Motion, Scene } from "../../wire.js"
 * @import { Still } from "../motion/moments.js"
 */

const SMALLEST_DEAL = 6;
const MOST_HEARD_APART = 4;
/** Cards that land closer together than this, in milliseconds, are heard as one. */
const SHORTEST_GAP = 60;
/** The easing brings a card all but home this far into its flight. */
const TOUCHDOWN = 0.7;

/** @type {{scene: Scene | null, wasMyTurn: boolean | null}} */
const heard = { scene: null, wasMyTurn: null };

/**
 * @param {Scene} scene The one that has just been drawn.
 * @param {Motion[]} motions
 * @param {Still | null} still
 */
export function accompany(scene, motions, still) {
  const before = heard.scene;
  heard.scene = scene;
  const drawn = new Set(thingsIn(scene).map(({ id }) => id));
  const passesThrough = (/** @type {Motion} */ { target }) =>
    !drawn.has(target) && motions.some(({ source }) => source === target);
  const heardOnce = motions.filter((motion) => !passesThrough(motion));
  const landed = soundCards(heardOnce, still !== null);
  if (scene === before) return;
  if (still?.sound === "knock") playSound("knock");
  if (before && thrownDice(scene).some((die) => !thrownDice(before).includes(die))) playSound("dice");
  if (still) return;
  if (scene.your_turn && heard.wasMyTurn === false) playSound("turn", landed + 250);
  heard.wasMyTurn = scene.your_turn;
}

/**
 * @param {Motion[]} motions
 * @param {boolean} isMoment
 * @returns {number} When the last card lands.
 */
function soundCards(motions, isMoment) {
  if (!motions.length) return 0;
  const stagger = staggerOf(motions.length, isMoment);
  const sources = new Set(motions.map(({ source }) => source));
  const targets = new Set(motions.map(({ target }) => target));
  const isDeal = motions.length >= SMALLEST_DEAL && targets.size > 1 && sources.size === 1;
  const first = isDeal ? FLIGHT : prefersStillness() ? 0 : FLIGHT * TOUCHDOWN;
  const last = first + stagger * (motions.length - 1);
  if (isDeal) {
    playSound("riffle");
    for (let at = first; at <= last; at += Math.max(stagger, SHORTEST_GAP)) playSound("deal", at);
  } else if (motions.length > MOST_HEARD_APART || motions.every(({ card }) => !card)) {
    playSound("slide");
    playSound("deal", last);
  } else
    for (const [at, { card }] of motions.entries()) playSound(card ? "snap" : "deal", first + at * stagger);
  return last;
}

/**
 * A die has a new id each time that it is thrown. One that is faded has only been set aside.
 * @param {Scene} scene
 */
function thrownDice(scene) {
  const props = thingsIn(scene).filter((thing) => thing.kind === "prop");
  return props.filter(({ shape, value, faded }) => shape === "die" && value && !faded).map(({ id }) => id);
}
