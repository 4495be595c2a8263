/** A finger or a mouse, from when it is pressed until it lets go: it slides along a fan, or drags. */

import { Drag } from "./drag.js";
import { FANS, Slide } from "./slide.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{pointer: number, on: HTMLElement, at: Point, gesture: Drag | Slide | null}} Press
 */

/** A press that moves less than this is a tap. */
const SLOP = 10;

/** @type {Press | null} */
let pressed = null;
let lastLetGo = -Infinity;

/** @param {HTMLElement} board */
export function wirePointer(board) {
  board.addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}

/**
 * Whether this click is only the end of a slide or a drag.
 * @param {MouseEvent} event
 */
export function hasJustLetGo(event) {
  return event.timeStamp - lastLetGo < 50;
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function closest(target, selector) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;
}

/** @param {PointerEvent} event */
function press(event) {
  const on = closest(event.target, "[data-pick], .spot > [data-target]");
  if (!on || event.button || (pressed?.gesture && !event.isPrimary)) return;
  pressed?.gesture?.cancel();
  const at = pointOf(event);
  const slides = event.pointerType !== "mouse" && on.matches(`${FANS} .card`);
  pressed = { pointer: event.pointerId, on, at, gesture: slides ? new Slide(on, at) : null };
}

/** @param {PointerEvent} event */
function move(event) {
  if (pressed?.pointer !== event.pointerId) return;
  const to = pointOf(event);
  if (pressed.gesture instanceof Slide) {
    const slide = pressed.gesture;
    if (isFar(pressed.at, to)) slide.isUnderWay = true;
    const pulled = slide.follow(to);
    if (!pulled) return;
    slide.cancel();
    pressed = { pointer: event.pointerId, on: pulled.card, at: pulled, gesture: null };
  }
  if (!pressed.gesture && isFar(pressed.at, to)) pressed.gesture = Drag.from(pressed.on, pressed.at);
  pressed.gesture?.follow(to);
}

/** @param {PointerEvent} event */
function release(event) {
  if (pressed?.pointer !== event.pointerId) return;
  const { gesture } = pressed;
  pressed = null;
  const isTap = gesture instanceof Slide && !gesture.isUnderWay;
  if (!gesture || isTap || event.type === "pointercancel") return gesture?.cancel();
  lastLetGo = event.timeStamp;
  gesture.finish(pointOf(event));
}

/** @param {PointerEvent} event */
function pointOf({ clientX: x, clientY: y }) {
  return { x, y };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function isFar(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y) >= SLOP;
}
