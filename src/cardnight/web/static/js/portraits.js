/** The round picture by which someone is known, at the table and on its sheets. */

import { botFace } from "./art/art.js";
import { h } from "./dom.js";

/** @import { Sitter } from "./wire.js" */

const FIRST_HUE = 205;
/** Steps of this size round the colour wheel keep any number of sides apart. */
const GOLDEN_ANGLE = 137.5;

/**
 * The style that gives an element, and all within it, a side's colour as `--hue`.
 * @param {number} side
 */
export function colourOf(side) {
  return { "--hue": (FIRST_HUE + side * GOLDEN_ANGLE) % 360 };
}

/**
 * A bot's face, or the picture that a person chose, or else their initial. Its width is `--face`.
 * @param {Pick<Sitter, "name" | "picture" | "is_person">} sitter
 * @param {number} side
 */
export function portrait({ name, picture, is_person: isPerson }, side) {
  const attributes = { "aria-hidden": "true", style: colourOf(side) };
  if (!isPerson)
    return h("span.portrait", { ...attributes, key: "bot", "data-art": name, draw: () => botFace(name) });
  // An initial is a drawing, and no part of the label of a button that it is on.
  return h(
    "span.portrait",
    { ...attributes, key: "person", "data-initial": !picture && [...name][0] },
    picture,
  );
}
