/** Taps, drags and keys on the table. */

import { all, one } from "../dom.js";
import { noteDrop, slide } from "./motion.js";

/**
 * @import { Choosing } from "./choosing.js"
 * @import { HandOrder } from "./hand-order.js"
 * @typedef {{pick: string, pointer: number, x: number, y: number, wasSelected: boolean,
 *   carried: HTMLElement[] | null}} Drag
 */

const DRAG_AFTER = 10;
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_REACH = 30;

export class Gestures {
  /** @type {Drag | null} */
  #drag = null;
  #lastTap = { x: 0, y: 0, time: -Infinity, madeMove: false };
  #dropTime = -Infinity;

  /**
   * @param {Choosing} choosing
   * @param {HandOrder} order
   */
  constructor(choosing, order) {
    this.choosing = choosing;
    this.order = order;
    const board = one("#board");
    board.addEventListener("click", (event) => this.#guard(event), { capture: true });
    board.addEventListener("click", (event) => this.#tap(event));
    board.addEventListener("keydown", (event) => this.#key(event));
    board.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#carry(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
  }

  /** The tap that is being handled has made a move. */
  noteMove() {
    this.#lastTap.madeMove = true;
  }

  /**
   * The second half of a double tap would land on whatever has taken the first one's place.
   * @param {MouseEvent} event
   */
  #guard(event) {
    const { x, y, time, madeMove } = this.#lastTap;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP_REACH;
    const isSecondTap = event.detail > 0 && madeMove && isNear && event.timeStamp - time < DOUBLE_TAP_TIME;
    if (isSecondTap || event.timeStamp - this.#dropTime < 50) event.stopPropagation();
    else this.#lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp, madeMove: false };
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { pick, target } = closest(event.target, "[data-pick], [data-target]")?.dataset ?? {};
    if (pick) this.choosing.tap(pick);
    // A key presses the very button that has the focus, where a finger may have meant the card beside it.
    else if (target && event.detail === 0) this.choosing.aim(target);
    else if (target) this.choosing.tapTarget(target);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") return this.choosing.clear();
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
  #press(event) {
    const pick = closest(event.target, ".spot [data-pick]")?.dataset.pick;
    if (!pick || event.button || this.#drag?.carried) return;
    const wasSelected = this.choosing.picks.includes(pick);
    this.#drag = {
      pick,
      pointer: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      wasSelected,
      carried: null,
    };
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.carried && Math.hypot(dx, dy) < DRAG_AFTER) return;
    if (!drag.carried) {
      this.choosing.hold(drag.pick);
      drag.carried = all("#board .spot [aria-pressed='true'] .picture").map(lift);
    }
    for (const copy of drag.carried) copy.style.translate = `${dx}px ${dy}px`;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    this.#drag = null;
    if (!drag.carried) return;
    this.#dropTime = event.timeStamp;
    const boxes = new Map(drag.carried.map((copy) => [copy.dataset.art, copy.getBoundingClientRect()]));
    const lifted = all("#board [data-lifted]");
    for (const copy of drag.carried) copy.remove();
    for (const original of lifted) delete original.dataset.lifted;
    const isMade = event.type === "pointerup" && this.#drop(drag, event);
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
  #drop({ pick, wasSelected }, event) {
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const target = under.map((element) => closest(element, "[data-target]")).find(Boolean)?.dataset.target;
    const [offer] = target ? this.choosing.offersAt(target) : [];
    if (target && offer?.picks.length) {
      // A card that slides back must not be left chosen, for the next tap to play.
      if (!offer.refusal || wasSelected) return this.choosing.aim(target);
      this.choosing.letGo(pick);
      return this.choosing.make(offer);
    }
    const neighbour = closest(under[0], ".hand [data-pick]")?.dataset.pick;
    const isFromHand = all("#board .hand [data-pick]").some((card) => card.dataset.pick === pick);
    if (neighbour && isFromHand) this.order.move(pick, neighbour);
    if (wasSelected) this.choosing.table.redraw();
    else this.choosing.letGo(pick);
    return false;
  }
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
