/** Carrying cards or dice across the table. */

import { all, one } from "../../dom.js";
import { noteDrop, slide } from "../motion/flights.js";
import { state } from "../state.js";
import { aim, hold, letGo, shownScene } from "./choosing.js";
import { drop, landingAt } from "./dropping.js";
import { holderOf, isDrawnFrom } from "./offers.js";

/** @import { Point } from "./pointer.js" */

export class Drag {
  /** @type {Element | undefined} */
  #over;

  /**
   * Null if there is nothing to carry.
   * @param {HTMLElement} handle A pick, or the target of a pile that cards are drawn from.
   * @param {Point} start
   */
  static from(handle, start) {
    const { pick, target = "" } = handle.dataset;
    if (!handle.isConnected) return null;
    if (!pick) {
      const top = all(".picture", handle.parentElement ?? handle).slice(-1);
      return top.length && isDrawnFrom(shownScene(), target) ? new Drag(handle, start, top, false) : null;
    }
    if (!handle.querySelector(".picture") || !holderOf(shownScene(), pick)) return null;
    const wasChosen = state.selection.picks.includes(pick);
    hold(pick);
    // Cards that are chosen on the table wait there for those from the hand, and the other way about.
    const isInHand = (/** @type {Element} */ thing) => thing.closest(".hand") !== null;
    const chosen = all("#board [data-pick][aria-pressed='true'] .picture");
    return new Drag(
      handle,
      start,
      chosen.filter((each) => isInHand(each) === isInHand(handle)),
      wasChosen,
    );
  }

  /**
   * @param {HTMLElement} handle
   * @param {Point} start
   * @param {HTMLElement[]} pictures
   * @param {boolean} wasChosen
   */
  constructor(handle, start, pictures, wasChosen) {
    this.handle = handle;
    this.start = start;
    this.wasChosen = wasChosen;
    this.carried = pictures.map((original) => ({ original, copy: lift(original) }));
  }

  /** @param {Point} to */
  follow(to) {
    for (const { copy } of this.carried)
      copy.style.translate = `${to.x - this.start.x}px ${to.y - this.start.y}px`;
    const { pick } = this.handle.dataset;
    if (pick) this.#hover(landingAt(pick, to)?.element);
  }

  /** @param {Point} at */
  finish(at) {
    const { pick, target = "" } = this.handle.dataset;
    const isOffItsPile = () => !document.elementsFromPoint(at.x, at.y).includes(this.handle);
    this.#putDown(() =>
      pick ? drop(pick, this.wasChosen, at) : this.handle.isConnected && isOffItsPile() && aim(target),
    );
  }

  cancel() {
    const { pick } = this.handle.dataset;
    this.#putDown(() => {
      if (pick && !this.wasChosen) letGo(pick);
      return false;
    });
  }

  /** @param {() => boolean} act Says whether the cards are going on from here, or must slide back. */
  #putDown(act) {
    const boxes = this.carried.map(({ copy }) => copy.getBoundingClientRect());
    this.#hover(undefined);
    for (const { original, copy } of this.carried) {
      copy.remove();
      delete original.dataset.lifted;
    }
    const goesOn = act();
    this.carried.forEach(({ original }, at) => {
      if (goesOn) noteDrop(original.dataset.art, boxes[at]);
      else slide(original, boxes[at], original.getBoundingClientRect());
    });
  }

  /** @param {Element | undefined} element */
  #hover(element) {
    if (element === this.#over) return;
    this.#over?.removeAttribute("data-over");
    element?.setAttribute("data-over", "");
    this.#over = element;
  }
}

/**
 * A copy that can be carried anywhere, in place of a picture that stays put, faded.
 * @param {HTMLElement} original
 */
function lift(original) {
  const box = original.getBoundingClientRect();
  // The box of a card in a fan is that of its tilted picture, and so too large.
  const [width, height] = [original.offsetWidth, original.offsetHeight];
  const [left, top] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.className = "carried";
  copy.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  one("#air").append(copy);
  original.dataset.lifted = "";
  return copy;
}
