/** Taps, drags and keys on the table. */

import { all, one } from "../../dom.js";
import { noteDrop, slide } from "../board/motion.js";
import { state, update } from "../state.js";
import * as choosing from "./choosing.js";
import { offersAt } from "./offers.js";

/**
 * @typedef {{pick: string, pointer: number, x: number, y: number, wasSelected: boolean,
 *   carried: HTMLElement[] | null}} Drag
 */

const DRAG_AFTER = 10;
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_REACH = 30;

/** @type {Drag | null} */
let dragging = null;
let lastTap = { x: 0, y: 0, time: -Infinity, movesBefore: 0 };
let dropTime = -Infinity;

export function wireGestures() {
  const board = one("#board");
  board.addEventListener("click", guard, { capture: true });
  board.addEventListener("click", tap);
  board.addEventListener("keydown", key);
  board.addEventListener("pointerdown", press);
  addEventListener("pointermove", carry);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}

/**
 * Swallow the second half of a double tap, which would land on whatever took the played card's place.
 * @param {MouseEvent} event
 */
function guard(event) {
  const { x, y, time, movesBefore } = lastTap;
  const madeMove = state.movesTapped > movesBefore;
  const isNear = Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP_REACH;
  const isSecondTap = event.detail > 0 && madeMove && isNear && event.timeStamp - time < DOUBLE_TAP_TIME;
  if (isSecondTap || event.timeStamp - dropTime < 50) event.stopPropagation();
  else
    lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp, movesBefore: state.movesTapped };
}

/** @param {MouseEvent} event */
function tap(event) {
  const { pick, target } = closest(event.target, "[data-pick], [data-target]")?.dataset ?? {};
  if (pick) choosing.tap(pick);
  // A key presses the very button that has the focus, where a finger may have meant the card beside it.
  else if (target && event.detail === 0) choosing.aim(target);
  else if (target) choosing.tapTarget(target);
}

/** @param {KeyboardEvent} event */
function key(event) {
  if (event.key === "Escape") return choosing.clear();
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const buttons = all("#board button").filter(
    (it) => it === event.target || (it.tabIndex >= 0 && it.offsetParent),
  );
  const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  if (!step || (at < 0 && event.target !== one("#prompt"))) return;
  event.preventDefault();
  const [nearest] = all("#mine [data-pick], #actions button");
  (at < 0 ? (nearest ?? buttons[0]) : buttons.at((at + step) % buttons.length))?.focus();
}

/** @param {PointerEvent} event */
function press(event) {
  const pick = closest(event.target, ".spot [data-pick]")?.dataset.pick;
  if (!pick || event.button || dragging?.carried) return;
  const wasSelected = state.selection.picks.includes(pick);
  dragging = {
    pick,
    pointer: event.pointerId,
    x: event.clientX,
    y: event.clientY,
    wasSelected,
    carried: null,
  };
}

/** @param {PointerEvent} event */
function carry(event) {
  const drag = dragging;
  if (drag?.pointer !== event.pointerId) return;
  const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.carried && Math.hypot(dx, dy) < DRAG_AFTER) return;
  if (!drag.carried) {
    choosing.hold(drag.pick);
    drag.carried = all("#board .spot [aria-pressed='true'] .picture").map(lift);
  }
  for (const copy of drag.carried) copy.style.translate = `${dx}px ${dy}px`;
}

/** @param {PointerEvent} event */
function release(event) {
  if (dragging?.pointer !== event.pointerId) return;
  const drag = dragging;
  dragging = null;
  if (!drag.carried) return;
  dropTime = event.timeStamp;
  const boxes = new Map(drag.carried.map((copy) => [copy.dataset.art, copy.getBoundingClientRect()]));
  const lifted = all("#board [data-lifted]");
  for (const copy of drag.carried) copy.remove();
  for (const original of lifted) delete original.dataset.lifted;
  const isMade = event.type === "pointerup" && drop(drag, event);
  for (const original of lifted) {
    const box = boxes.get(original.dataset.art);
    if (isMade && box) noteDrop(original.dataset.art, box);
    else slide(original, box, original.getBoundingClientRect());
  }
}

/**
 * @param {Drag} drag
 * @param {PointerEvent} event
 * @returns {boolean} Whether a move was made.
 */
function drop({ pick, wasSelected }, event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  const target = under.map((element) => closest(element, "[data-target]")).find(Boolean)?.dataset.target;
  const [offer] = target ? offersAt(choosing.shownScene(), state.selection.picks, target) : [];
  if (target && offer?.picks.length) {
    // A card that slides back must not be left chosen, for the next tap to play.
    if (!offer.refusal || wasSelected) return choosing.aim(target);
    choosing.letGo(pick);
    return choosing.make(offer);
  }
  const neighbour = closest(under[0], ".hand [data-pick]")?.dataset.pick;
  const isFromHand = all("#board .hand [data-pick]").some((card) => card.dataset.pick === pick);
  if (neighbour && isFromHand) state.order.move(pick, neighbour);
  if (wasSelected) update();
  else choosing.letGo(pick);
  const whyIdle = choosing.shownScene().why_idle;
  return !neighbour && whyIdle !== "" && choosing.refuse(whyIdle);
}

/**
 * A copy that can be carried anywhere, in place of a card that stays put, unseen.
 * @param {HTMLElement} original
 */
function lift(original) {
  const { x, y, width } = original.getBoundingClientRect();
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.className = "carried";
  Object.assign(copy.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  one("#air").append(copy);
  original.dataset.lifted = "";
  return copy;
}

/**
 * @param {EventTarget | null | undefined} target
 * @param {string} selector
 */
function closest(target, selector) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;
}
