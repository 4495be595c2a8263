/** Placing a note that floats over the table, where it hides the least. */

import { all, one } from "../../dom.js";
import { costOfCovering } from "./covering.js";

const MARGIN = 6;
const TAIL = 10;
const WEIGHTS = {
  "#felt :is(.card > .picture, .figure, .plate, .label)": 1,
  "#felt :is(.hinted, .lit, [data-pick])": 20,
};

/**
 * @param {HTMLElement} bubble
 * @param {string} about The id, pick or move of the thing to point at, if there is one.
 */
export function placeBubble(bubble, about) {
  const felt = one("#felt").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const subject = thingNamed(about)?.getBoundingClientRect();
  const aim = (subject ?? felt).x + (subject ?? felt).width / 2;
  const x = Math.max(Math.min(aim - width / 2, felt.right - width - MARGIN), felt.left + MARGIN);
  const floor = all("#mine > *")[0]?.getBoundingClientRect().top ?? felt.bottom;
  const tops = subject
    ? [subject.top - height - TAIL, subject.bottom + TAIL]
    : [floor - height - TAIL, felt.bottom - height - MARGIN, felt.top + MARGIN];
  const places = tops.map((top) => new DOMRect(x, top, width, height));
  const covering = costOfCovering(WEIGHTS);
  /** @param {DOMRect} place */
  const cost = (place) =>
    place.top < felt.top || place.bottom > felt.bottom + TAIL ? Infinity : covering(place);
  const { y } = places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
  bubble.dataset.tail = subject ? (y < subject.top ? "down" : "up") : "";
  for (const [name, value] of Object.entries({ x, y: Math.max(y, felt.top), aim: aim - x }))
    bubble.style.setProperty(`--${name}`, `${value}px`);
}

/** @param {string} name */
function thingNamed(name) {
  const thing = all("#board :is([data-id], [data-pick], [data-move])").find(({ dataset }) =>
    [dataset.id, dataset.pick, dataset.move].includes(name),
  );
  return thing?.querySelector(":scope > .cards") ?? thing;
}
