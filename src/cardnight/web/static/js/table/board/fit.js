/** Choosing the largest cards with which the table fits the screen. */

import { all, one } from "../../dom.js";
import { preferences } from "../../preferences.js";
import { stopSlides } from "./motion.js";

/**
 * Widths of a card in the viewer's hand, in the middle and at the other seats; and how many of the
 * `SAVINGS` are made.
 * @typedef {{hand: number, table: number, small: number, savings: number}} Sizes
 */

/** The narrowest strip of a card that is still easy to tap. */
const TOUCH = 44;
const COMFORTABLE = 56;
const LARGE = 68;
const GAP = 4;
const STEP = 0.93;
/** Cards grow in mid-hand only by this factor or more, since constant resizing is hard to follow. */
const WORTH_GROWING = 1.18;
/** CSS classes that each hide more of the table to save room. board.css says what. */
const SAVINGS = ["snug", "tight", "tightest"];
const PARTS = /** @type {const} */ (["hand", "table", "small"]);

/** @type {Sizes | null} */
let current = null;
let wasMyTurn = false;

/** Forget the current sizes, for a new deal or a new screen. */
export function allowLargerCards() {
  current = null;
}

export function fitTable() {
  stopSlides();
  const isMyTurn = one("#board").classList.contains("your-turn");
  if (!current || (isMyTurn && !wasMyTurn && couldGrow(current))) current = best(largest());
  else if (!fits(current)) current = eased(current) ?? best(current);
  wasMyTurn = isMyTurn;
  apply(current);
  for (const area of all("#felt, #mine")) {
    // A part that has to scroll must be reachable by keyboard.
    if (isTooTall(area)) area.tabIndex = 0;
    else area.removeAttribute("tabindex");
  }
}

/** @returns {Sizes} */
function largest() {
  const isWatching = one("#board").classList.contains("watching");
  const across = Math.min(innerWidth / 4.2, Math.max(innerHeight / 6.2, 84), isWatching ? Infinity : 150);
  const table = across * (isWatching && innerHeight > 520 ? 1.3 : 1);
  return {
    hand: across * (preferences.largeCards ? 1.35 : 1),
    table,
    small: table * (isWatching ? 0.62 : 0.52),
    savings: 0,
  };
}

/** @returns {Sizes} */
function smallest() {
  return { hand: preferences.largeCards ? LARGE : TOUCH, table: TOUCH, small: 20, savings: SAVINGS.length };
}

/**
 * @param {Sizes} sizes
 * @param {number} factor
 * @param {Sizes} limit
 * @returns {Sizes}
 */
function scaled(sizes, factor, limit) {
  const least = smallest();
  const [hand, table, small] = PARTS.map((part) =>
    Math.max(Math.floor(Math.min(sizes[part] * factor, limit[part])), least[part]),
  );
  return { ...sizes, hand, table, small };
}

/** @param {Sizes} sizes */
function couldGrow(sizes) {
  if (sizes.savings > 1) return fits({ ...smallest(), savings: sizes.savings - 1 });
  const larger = scaled(sizes, WORTH_GROWING, largest());
  return PARTS.some((part) => larger[part] > sizes[part] * 1.1) && fits(larger);
}

/**
 * Try shrinking only the table's cards, so that the hand does not move under the viewer's finger.
 * @param {Sizes} sizes
 */
function eased(sizes) {
  return [1, 2].map((steps) => ({ ...scaled(sizes, STEP ** steps, sizes), hand: sizes.hand })).find(fits);
}

/**
 * Everything shrinks together until it fits. Then each part in turn takes up what room is left.
 * @param {Sizes} most
 */
function best(most) {
  const board = one("#board");
  board.classList.add("sparing");
  const limit = withFewRowsOfSeats(most);
  const rungs = ladder(limit);
  let sizes = firstThatFits(rungs) ?? /** @type {Sizes} */ (rungs.at(-1));
  if (sizes.savings === 1 && !limit.savings && fits({ ...sizes, savings: 0 }))
    sizes = { ...sizes, savings: 0 };
  for (const part of PARTS) {
    const options = [];
    const widest = part === "small" ? Math.min(limit.small, sizes.table * 0.66) : limit[part];
    for (let width = widest; width > sizes[part] + 1; width *= STEP)
      options.push({ ...sizes, [part]: Math.floor(width) });
    sizes = firstThatFits(options) ?? sizes;
  }
  board.classList.remove("sparing");
  return sizes;
}

/**
 * Somewhat smaller cards at the other seats are worth it if they save a row of seats.
 * @param {Sizes} sizes
 */
function withFewRowsOfSeats(sizes) {
  if (all(".rival").length < 2) return sizes;
  const options = [0, 2, 4, 6].map((steps) => ({
    ...sizes,
    small: scaled(sizes, STEP ** steps, sizes).small,
  }));
  /** @param {Sizes} option */
  const rows = (option) => {
    apply(option);
    return new Set(all(".rival").map((rival) => rival.offsetTop)).size;
  };
  const fewest = rows(options[options.length - 1]);
  return options.find((option) => rows(option) === fewest) ?? sizes;
}

/**
 * Ways to draw the table, from the most generous to the most sparing.
 * @param {Sizes} limit
 */
function ladder(limit) {
  const top = largest();
  const start = { ...top, hand: top.hand * 1.15, small: top.small * 0.85 };
  const rungs = [];
  for (let factor = 1; top.table * factor > TOUCH; factor *= STEP) {
    const savings = top.table * factor < COMFORTABLE ? 1 : 0;
    rungs.push({ ...scaled(start, factor, limit), savings: Math.max(savings, Math.min(limit.savings, 1)) });
  }
  return [...rungs, ...SAVINGS.map((_, at) => ({ ...smallest(), savings: at + 1 }))];
}

/** @param {Sizes[]} options From the largest to the smallest. */
function firstThatFits(options) {
  let [low, high] = [0, options.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(options[middle])) high = middle;
    else low = middle + 1;
  }
  return options.at(low);
}

/** @param {Sizes} sizes */
function fits(sizes) {
  apply(sizes);
  return !all("#felt, #mine").some(isTooTall) && !all("#board .members").some(isTooWide);
}

/** @param {Sizes} sizes */
function apply(sizes) {
  const board = one("#board");
  for (const part of PARTS) board.style.setProperty(`--${part}`, `${sizes[part]}px`);
  for (const [at, name] of SAVINGS.entries()) board.classList.toggle(name, at < sizes.savings);
  for (const spot of all("#mine .hand")) arrange(spot, sizes.hand);
  for (const spot of all("#middle .fan.is-open")) arrange(spot, sizes.table);
}

/** @param {HTMLElement} area */
function isTooTall(area) {
  return area.scrollHeight > area.clientHeight + 1;
}

/** @param {HTMLElement} group */
function isTooWide(group) {
  const room = /** @type {HTMLElement} */ (group.closest("#rivals, #middle, #mine")).getBoundingClientRect();
  return [group, ...group.children].some((member) => {
    const { left, right, width } = member.getBoundingClientRect();
    return width > 0 && (left < room.left + GAP - 1 || right > room.right - GAP + 1);
  });
}

/**
 * As few rows as leave every card a strip wide enough to tap, each as full as the others.
 * @param {HTMLElement} spot
 * @param {number} width
 */
function arrange(spot, width) {
  const area = /** @type {HTMLElement} */ (spot.closest("#middle, #mine"));
  const beside = spot.closest(".row")
    ? [...(spot.parentElement?.children ?? [])].filter((it) => it !== spot)
    : [];
  const taken = beside.reduce((sum, other) => sum + other.clientWidth + width * 0.16 + 1, 0);
  const margins = 2 * Number.parseFloat(getComputedStyle(area).paddingLeft);
  const room = Math.min(area.clientWidth - margins - taken, 12 * width) - width;
  const count = one(".cards", spot).childElementCount;
  const rows = Math.ceil(count / (Math.max(Math.floor(room / TOUCH), 0) + 1));
  const columns = Math.ceil(count / rows);
  const widest = spot.classList.contains("hand") ? width + GAP : width * 0.6;
  const step = Math.max(Math.floor(Math.min(widest, room / Math.max(columns - 1, 1))), TOUCH);
  spot.style.setProperty("--columns", String(columns));
  spot.style.setProperty("--strip", `${step}px`);
}
