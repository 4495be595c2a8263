/** Which of a scene's offers apply to a selection, and finding things in a scene. */

/** @import { Item, Offer, Scene } from "../../wire.js" */

/** @param {Offer} offer */
export function isLegal(offer) {
  return offer.refusal === null;
}

/**
 * @param {Scene} scene
 * @param {string[]} picks
 */
export function offersFor(scene, picks) {
  return scene.offers.filter(
    (offer) => offer.picks.length === picks.length && offer.picks.every((pick) => picks.includes(pick)),
  );
}

/**
 * The legal offers for a selection, or if it has none, those that need no selection.
 * @param {Scene} scene
 * @param {string[]} picks
 */
export function choices(scene, picks) {
  const legal = offersFor(scene, picks).filter(isLegal);
  return legal.length ? legal : offersFor(scene, []).filter(isLegal);
}

/**
 * Why nothing can be done with a selection, if nothing can.
 * @param {Scene} scene
 * @param {string[]} picks
 */
export function obstacle(scene, picks) {
  if (!picks.length) return "";
  const offers = offersFor(scene, picks);
  return offers.some(isLegal) ? "" : (offers[0]?.refusal ?? scene.why_idle);
}

/**
 * The offers that a tap on this target would try, legal ones first.
 * @param {Scene} scene
 * @param {string[]} picks
 * @param {string} target
 */
export function offersAt(scene, picks, target) {
  const offers = [...offersFor(scene, picks), ...(picks.length ? offersFor(scene, []) : [])];
  const aimed = offers.filter((offer) => offer.target === target);
  const legal = aimed.filter(isLegal);
  return legal.length ? legal.filter((offer) => offer.picks.length === legal[0].picks.length) : aimed;
}

/**
 * Whether this can be played while something else cannot, which makes it worth pointing out.
 * @param {Scene} scene
 * @param {string} pick
 */
export function standsOut(scene, pick) {
  /** @param {string} id */
  const canPlay = (id) =>
    offersFor(scene, [id]).some((offer) => isLegal(offer) && offer.button && !offer.unmarked);
  return scene.picking === "one" && canPlay(pick) && !pickIds(scene).every(canPlay);
}

/** @param {Scene} scene */
export function pickIds(scene) {
  return thingsIn(scene).flatMap(picksOf);
}

/** @param {Scene} scene */
export function thingsIn(scene) {
  const items = [...scene.middle, ...scene.panels.flatMap((panel) => panel.items)];
  for (const item of items) if (item.kind === "group") items.push(...item.items);
  return items;
}

/**
 * What can be chosen in a spot or a prop, from the bottom up.
 * @param {Item} item
 */
export function picksOf(item) {
  if (item.kind === "group") return [];
  const parts = item.kind === "spot" ? [...item.faces, item] : [item];
  return parts.flatMap(({ pick }) => (pick ? [pick] : []));
}
