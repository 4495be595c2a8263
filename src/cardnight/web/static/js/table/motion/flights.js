/** Cards in flight. The table is redrawn at once and these play over it, so input never waits for them. */

import { all, one } from "../../dom.js";
import { drawing } from "../../pictures.js";
import { prefersStillness } from "../../preferences.js";

/**
 * @import { Motion } from "../../wire.js"
 * @typedef {{element: HTMLElement, spot: string, count: number, card: string | undefined, box: DOMRect}} Place
 */

export const FLIGHT = 340;
/** How long a card that is about to move again lies where it landed. */
const REST = 380;
const LONGEST_STAGGER = 110;
const WHOLE_DEAL = 900;
/** A moment's cards all set off within this time, so that they land as `host/moments.py` allows. */
const WHOLE_MOMENT = 260;
const MOST_FLIGHTS = 60;
const MOST_IMPLIED_FLIGHTS = 8;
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

/** @returns {Place[]} Where every card and empty place is now. */
export function measure() {
  if (prefersStillness()) return [];
  const places = all("#board .spot .card > .picture, #board .vacancy").map((element) => {
    const { id = "", count } = /** @type {HTMLElement} */ (element.closest(".spot")).dataset;
    return {
      element,
      spot: id,
      count: Number(count),
      card: element.dataset.art,
      box: element.getBoundingClientRect(),
    };
  });
  return places.filter(({ box }) => box.width);
}

/**
 * @param {Place[]} before
 * @param {Motion[]} motions
 */
export function animate(before, motions, isMoment = false) {
  if (prefersStillness() || document.hidden) return;
  const after = measure();
  const boxes = new Map(before.map(({ element, box }) => [element, box]));
  for (const { element, box } of after) slide(element, boxes.get(element), box);
  const arrivals = after.filter(({ element, card }) => card && !boxes.has(element));
  const shown = asDrawn(motions, before, after, arrivals);
  const flights = shown.length ? shown.slice(-MOST_FLIGHTS) : implied(before, after);
  launch(flights, staggerOf(flights.length, isMoment), before, after, arrivals);
  for (const place of arrivals) {
    const isStill = !flights.some(({ source, target }) => source === place.spot || target === place.spot);
    const old = find(before, place.spot);
    const hasTurned = old && !old.element.isConnected && (old.card === "back") !== (place.card === "back");
    if (isStill && (hasTurned || (isMoment && !old)))
      place.element.animate({ scale: ["0 1", "1 1"] }, { duration: FLIGHT, easing: EASING });
  }
  if (motions.length) dropped = null;
}

/**
 * A layout may draw a zone's cards in other spots, as it does with a pot. So a card bound for a zone that
 * is not drawn goes where one like it has appeared, and one from such a zone, from where one has vanished.
 * @param {Motion[]} motions
 * @param {Place[]} before
 * @param {Place[]} after
 * @param {Place[]} arrivals
 * @returns {Motion[]}
 */
function asDrawn(motions, before, after, arrivals) {
  const drawn = new Set([...before, ...after].map(({ spot }) => spot));
  const appeared = [...arrivals];
  const vanished = before.filter(({ element, card }) => card && !element.isConnected);
  return motions.flatMap(({ source, target, card }) => {
    const at = drawn.has(target) ? -1 : appeared.findIndex((place) => place.card === (card ?? "back"));
    const to = at < 0 ? target : appeared.splice(at, 1)[0].spot;
    if (!drawn.has(to)) return [];
    const isSwept = !drawn.has(source) && motions.some((other) => other.target === source);
    const gone = isSwept ? vanished.pop() : undefined;
    const face = gone && gone.card !== "back" ? gone.card : null;
    return [{ source: gone?.spot ?? source, target: to, card: face ?? card }];
  });
}

/**
 * The time from one card's setting off to the next's.
 * @param {number} count
 * @param {boolean} isMoment
 */
export function staggerOf(count, isMoment) {
  return Math.min(LONGEST_STAGGER, (isMoment ? WHOLE_MOMENT : WHOLE_DEAL) / count);
}

/**
 * @param {Motion[]} flights
 * @param {number} stagger
 * @param {Place[]} before
 * @param {Place[]} after
 * @param {Place[]} arrivals Cards that are new to the page. Each stays unseen until its flight lands.
 */
function launch(flights, stagger, before, after, arrivals) {
  const awaited = new Set(arrivals);
  /** @type {Map<string, number>} When a card lands, by its spot and name, and by its spot alone. */
  const landings = new Map();
  let delay = -stagger;
  for (const { source, target, card } of flights) {
    const art = card ?? "back";
    const landed = landings.get(source + (card ?? ""));
    const from =
      (landed ? null : find(before, source, art)) ?? find(after, source, art) ?? find(before, source, art);
    const arrival = [...awaited].find((place) => place.spot === target && place.card === art);
    const to = arrival ?? find(after, target, art) ?? find(before, target, art);
    if (!to) continue;
    delay = Math.max(delay + stagger, landed ? landed + REST : 0);
    if (card) landings.set(target + card, delay + FLIGHT).set(target, delay + FLIGHT);
    const start = dropped?.card === art ? dropped.box : (from?.box ?? centre(to.box));
    const first = from?.card === "back" && !landed ? "back" : art;
    fly([first, to.card === "back" ? "back" : art], start, to.box, delay);
    if (from && !from.element.isConnected) linger(from, delay);
    if (!arrival) continue;
    awaited.delete(arrival);
    arrival.element.animate({ opacity: [0, 0] }, delay + FLIGHT);
    const covered = find(before, target);
    if (covered && !covered.element.isConnected && !flights.some((other) => other.source === target))
      linger(covered, delay + FLIGHT);
  }
}

/**
 * Flights guessed from the counts, for moves that are secret: from the spot that fell to the one that rose.
 * @param {Place[]} before
 * @param {Place[]} after
 * @returns {Motion[]}
 */
function implied(before, after) {
  const changes = [
    ...new Map(after.map(({ spot, count }) => [spot, count - (find(before, spot)?.count ?? count)])),
  ];
  const [falls, rises] = [-1, 1].map((sign) => changes.filter(([, change]) => Math.sign(change) === sign));
  if (falls.length !== 1 || rises.length !== 1) return [];
  const [[source], [target, count]] = [falls[0], rises[0]];
  return Array(Math.min(count, MOST_IMPLIED_FLIGHTS)).fill({ source, target, card: null });
}

/**
 * Cards from a place that is not drawn come from the middle of the table.
 * @param {DOMRect} size
 */
function centre({ width, height }) {
  const middle = one("#middle").getBoundingClientRect();
  return new DOMRect(
    middle.x + (middle.width - width) / 2,
    middle.y + (middle.height - height) / 2,
    width,
    height,
  );
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect | undefined} from
 * @param {DOMRect} to
 */
export function slide(element, from, to) {
  if (!from || prefersStillness() || Math.hypot(from.x - to.x, from.y - to.y) < 2) return;
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  element.animate({ translate }, { id: "slide", duration: 220, easing: EASING });
}

/** A card in mid-slide can stick out of its area, and make a table that fits look too large. */
export function stopSlides() {
  for (const animation of document.getAnimations()) if (animation.id === "slide") animation.cancel();
}

/**
 * The card itself if it shows in that spot, or else the spot's top.
 * @param {Place[]} places
 * @param {string} spot
 * @param {string} [card]
 */
function find(places, spot, card) {
  const there = places.filter((place) => place.spot === spot).reverse();
  return there.find((place) => place.card === card) ?? there.at(0);
}

/**
 * @param {string[]} sides What shows as it sets off and as it lands. It turns over if they differ.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay
 */
function fly([first, last], from, to, delay) {
  const size = from.width > to.width ? from : to;
  /** @param {DOMRect} box */
  const at = (box) => `translate(${box.x}px, ${box.y}px) scale(${box.width / size.width})`;
  const timing = { duration: FLIGHT, delay, easing: EASING };
  const flier = inTheAir(last, size, { transform: [at(from), at(to)] }, timing);
  if (first === last) return;
  const turn = { ...timing, easing: "ease-in-out", fill: /** @type {const} */ ("both") };
  flier.children[0].animate({ scale: ["0 1", "0 1", "1 1"] }, turn);
  flier.appendChild(drawing(first)).animate({ scale: ["1 1", "0 1", "0 1"] }, turn);
}

/**
 * Keep showing a card that has left the page, until it sets off or is covered.
 * @param {Place} place
 * @param {number} duration
 */
function linger({ card, box }, duration) {
  if (!card || !duration) return;
  const transform = `translate(${box.x}px, ${box.y}px)`;
  one("#air").prepend(inTheAir(card, box, { transform: [transform, transform] }, { duration }));
}

/**
 * @param {string} art
 * @param {DOMRect} size
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function inTheAir(art, { width, height }, keyframes, timing) {
  const flier = Object.assign(document.createElement("div"), { className: "flier" });
  Object.assign(flier.style, { width: `${width}px`, height: `${height}px` });
  flier.append(drawing(art));
  one("#air").append(flier);
  const flight = flier.animate({ ...keyframes, opacity: [1, 1] }, timing);
  flight.onfinish = flight.oncancel = () => flier.remove();
  return flier;
}
