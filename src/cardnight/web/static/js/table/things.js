/** Finding things in a scene. */

/** @import { Item, Scene } from "./types.js" */

/** @param {Scene | null} scene */
export function pickIds(scene) {
  return new Set(thingsIn(scene).flatMap(picksOf));
}

/** @param {Scene | null} scene */
export function thingsIn(scene) {
  const items = scene ? [...scene.middle, ...scene.panels.flatMap((panel) => panel.items)] : [];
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
