/** Where the other seats are: up the left side, along the top and down the right, so that play runs clockwise. */

import { all, draw, one } from "../../dom.js";

/** @import { Node } from "../../dom.js" */

const EDGES = ["#left", "#top", "#right"];
const MOST_WITH_ROOM = 4;

let atEachSide = 0;

/** @param {Node[]} seats From the viewer's left. */
export function drawRound(seats) {
  for (const [at, share] of shared(seats).entries()) draw(one(EDGES[at]), share);
  describe();
}

/** How many seats could be at each side, with the number that looks most like a ring first. */
export function seatings() {
  const count = seatsNow().length;
  const most = Math.floor(count / 2);
  const natural = Math.min(Math.max(Math.round(count * (innerWidth > innerHeight ? 0.22 : 0.29)), 1), most);
  const near = [natural, natural - 1, natural + 1, natural - 2, 0];
  return [...new Set(near)].filter((each) => each >= 0 && each <= most);
}

/** @param {number} count */
export function seatAtEachSide(count) {
  if (count === atEachSide) return;
  const seats = seatsNow();
  atEachSide = count;
  for (const [at, share] of shared(seats).entries()) one(EDGES[at]).append(...share);
  describe();
}

/** For the stylesheets. */
function describe() {
  const [sides, top] = EDGES.map((edge) => one(edge).childElementCount);
  Object.assign(one("#felt").dataset, { sides, top: top > MOST_WITH_ROOM ? "many" : top });
  one("#top").classList.toggle("wide-plates", top <= 2);
}

function seatsNow() {
  return EDGES.flatMap((edge) => all(`${edge} > *`));
}

/**
 * @template T
 * @param {T[]} seats
 */
function shared(seats) {
  const count = Math.min(atEachSide, Math.floor(seats.length / 2));
  return [seats.slice(0, count), seats.slice(count, seats.length - count), seats.slice(seats.length - count)];
}
