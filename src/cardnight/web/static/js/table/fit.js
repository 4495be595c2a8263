/** Choosing the largest cards with which the table fits the screen. */

import { all, one } from "../dom.js";
import { preferences } from "../preferences.js";

/** The narrowest strip of a card that is still easy to tap. */
const TOUCH = 44;
const GAP = 4;
const SHRINK = 0.94;

let width = Infinity;

/** Cards only shrink during a hand, since a table that breathes in and out is hard to read. */
export function allowLargerCards() {
  width = Infinity;
}

export function fitTable() {
  const board = one("#board");
  const smallest = preferences.largeCards ? 64 : TOUCH;
  const largest = Math.min(innerWidth / 4.4, innerHeight / (innerWidth > innerHeight * 1.5 ? 5.2 : 6.4), 132);
  width = Math.max(Math.min(width, Math.floor(largest * (preferences.largeCards ? 1.3 : 1))), smallest);
  board.classList.remove("tight");
  for (;;) {
    board.style.setProperty("--card", `${width}px`);
    board.classList.toggle("cramped", width === smallest);
    for (const hand of all(".hand > .cards", board)) arrangeHand(hand);
    if (width === smallest || !overflows(board)) break;
    width = Math.max(Math.floor(width * SHRINK), smallest);
  }
  board.classList.toggle("tight", !preferences.largeCards && isTooTall());
  for (const area of all("#felt, #mine")) {
    // A part that has to scroll must be reachable by keyboard.
    if (area.scrollHeight > area.clientHeight + 1) area.tabIndex = 0;
    else area.removeAttribute("tabindex");
  }
}

/** @param {HTMLElement} board */
function overflows(board) {
  return isTooTall() || all(".row > .members, .grid, .ring", board).some(isTooWide);
}

function isTooTall() {
  return all("#felt, #mine").some((area) => area.scrollHeight > area.clientHeight + 1);
}

/** @param {HTMLElement} group */
function isTooWide(group) {
  const room = /** @type {HTMLElement} */ (group.closest("#felt, #mine")).getBoundingClientRect();
  return [...group.children].some((member) => {
    const { left, right } = member.getBoundingClientRect();
    return left < room.left + GAP || right > room.right - GAP;
  });
}

/**
 * As few rows as leave every card a strip wide enough to tap, each as full as the others.
 * @param {HTMLElement} hand
 */
function arrangeHand(hand) {
  const spot = /** @type {HTMLElement} */ (hand.parentElement);
  const beside = spot.closest(".row")
    ? [...(spot.parentElement?.children ?? [])].filter((it) => it !== spot)
    : [];
  const taken = beside.reduce((sum, other) => sum + other.clientWidth + 3 * GAP, 0);
  const room = Math.min(one("#mine").clientWidth - 2 * GAP - taken, 12 * width) - width;
  const count = hand.childElementCount;
  const rows = Math.ceil(count / (Math.max(Math.floor(room / TOUCH), 0) + 1));
  const columns = Math.ceil(count / rows);
  const step = Math.max(Math.min(width + GAP, Math.floor(room / Math.max(columns - 1, 1))), TOUCH);
  hand.style.setProperty("--columns", String(columns));
  hand.style.setProperty("--step", `${step}px`);
}
