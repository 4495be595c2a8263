/** How much of the table something that floats over it would hide. */

import { all } from "../../dom.js";

/**
 * @param {Record<string, number>} weights What it costs to hide a square pixel of what each selector matches.
 * @returns {(place: DOMRect) => number} The cost of a place, as the table now lies.
 */
export function costOfCovering(weights) {
  const things = Object.entries(weights).flatMap(([selector, weight]) =>
    all(selector).map((element) => ({ box: element.getBoundingClientRect(), weight })),
  );
  return (place) =>
    things.reduce((cost, { box, weight }) => {
      const across = Math.min(box.right, place.right) - Math.max(box.left, place.left);
      const down = Math.min(box.bottom, place.bottom) - Math.max(box.top, place.top);
      return cost + weight * Math.max(across, 0) * Math.max(down, 0);
    }, 0);
}
