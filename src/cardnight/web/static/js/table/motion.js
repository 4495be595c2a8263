/** Cards in flight. The table is redrawn at once and these play over it, so input never waits for them. */

import { all, one } from "../dom.js";
import { drawing } from "../pictures.js";
import { prefersStillness } from "../preferences.js";

/**
 * @import { Motion } from "./types.js"
 * @typedef {Map<HTMLElement, {spot: string, card: string | undefined, box: DOMRect}>} Places
 */

const FLIGHT = 320;
const LONGEST_STAGGER = 110;
const WHOLE_DEAL = 900;
const MOST_FLIGHTS = 60;
const EASING = "cubic-bezier(.2, .7, .2, 1)";

/** @type {{card: string | undefined, box: DOMRect} | null} */
let dropped = null;

/**
 * A card that was dragged to its target flies on from where it was let go.
 * @param {string | undefined} card
 * @param {DOMRect} box
 */
export function noteDrop(card, box) {
  dropped = { card, box };
}

/** @returns {Places} Where every card and empty place is now. */
export function measure() {
  return new Map(
    all("#board .spot .card > .picture, #board .vacancy").map((element) => [
      element,
      {
        spot: /** @type {HTMLElement} */ (element.closest(".spot")).dataset.id ?? "",
        card: element.parentElement?.dataset.card,
        box: element.getBoundingClientRect(),
      },
    ]),
  );
}

/**
 * @param {Places} before
 * @param {Motion[]} motions
 */
export function animate(before, motions) {
  if (prefersStillness() || document.hidden) return;
  const after = measure();
  for (const [element, { box }] of after) slide(element, before.get(element)?.box, box);
  const flights = motions.slice(-MOST_FLIGHTS);
  const stagger = Math.min(LONGEST_STAGGER, WHOLE_DEAL / flights.length);
  const awaited = new Set();
  flights.forEach(({ source, target, card }, at) => {
    const from = find(before, source, card) ?? find(after, source, card);
    const to = find(after, target, card, awaited) ?? find(before, target, card);
    if (!from || !to) return;
    const delay = at * stagger;
    const start = dropped && dropped.card === card ? dropped.box : from.box;
    fly(card, start, to.box, delay, from.card === undefined);
    if (!before.has(to.element) && (card === null || to.card === card)) {
      awaited.add(to.element);
      to.element.animate({ opacity: [0, 0] }, delay + FLIGHT);
    }
  });
  if (motions.length) dropped = null;
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect | undefined} from
 * @param {DOMRect} to
 */
export function slide(element, from, to) {
  if (!from || prefersStillness() || Math.hypot(from.x - to.x, from.y - to.y) < 2) return;
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  element.animate({ translate }, { duration: 220, easing: EASING });
}

/**
 * The card itself if it shows in that spot, or else the spot's top.
 * @param {Places} places
 * @param {string} spot
 * @param {string | null} card
 * @param {Set<HTMLElement>} [taken]
 */
function find(places, spot, card, taken) {
  const there = [...places].filter(([, place]) => place.spot === spot).reverse();
  const [element, place] =
    there.find(([it, each]) => each.card === card && !taken?.has(it)) ?? there[0] ?? [];
  return element && place ? { element, ...place } : null;
}

/**
 * @param {string | null} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay
 * @param {boolean} turnsOver
 */
function fly(card, from, to, delay, turnsOver) {
  const flier = document.createElement("div");
  flier.className = "flier";
  flier.style.width = `${to.width}px`;
  flier.append(drawing(card ?? "back"));
  one("#air").append(flier);
  /** @param {DOMRect} box */
  const at = (box) => `translate(${box.x}px, ${box.y}px) scale(${box.width / to.width})`;
  const timing = { duration: FLIGHT, delay, easing: EASING };
  const flight = flier.animate({ transform: [at(from), at(to)], opacity: [1, 1] }, timing);
  flight.onfinish = flight.oncancel = () => flier.remove();
  if (turnsOver && card) {
    const [face, back] = [flier.children[0], flier.appendChild(drawing("back"))];
    const turn = { ...timing, easing: "ease-in-out", fill: /** @type {const} */ ("both") };
    back.animate({ scale: ["1 1", "0 1", "0 1"] }, turn);
    face.animate({ scale: ["0 1", "0 1", "1 1"] }, turn);
  }
}

/** @param {HTMLElement} over */
export function celebrate(over) {
  if (prefersStillness()) return;
  for (let count = 0; count < 48; count++) {
    const piece = document.createElement("div");
    piece.className = `confetti colour-${count % 4}`;
    piece.append(drawing("CDHS"[count % 4]));
    over.append(piece);
    const [x, drift, spin] = [Math.random() * 100, Math.random() * 30 - 15, Math.random() * 900 - 450];
    const transform = [`translate(${x}vw, -8vh)`, `translate(${x + drift}vw, 108vh) rotate(${spin}deg)`];
    const timing = { duration: 1800 + Math.random() * 1400, delay: Math.random() * 700, easing: "ease-in" };
    piece.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => piece.remove();
  }
}
