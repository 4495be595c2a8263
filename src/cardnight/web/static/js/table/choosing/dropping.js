/** What it means to let go of the chosen cards at a place on the table. */

import { one } from "../../dom.js";
import { state, update } from "../state.js";
import { aim, join, letGo, make, refuse, shownScene } from "./choosing.js";
import { holderOf, offersAt } from "./offers.js";

/**
 * @import { Point } from "./pointer.js"
 * @typedef {{element: Element, kind: "target" | "join" | "reorder", id: string}} Landing
 */

/** The target that is the bare table, as in `scene.py`. */
const FELT = "felt";

/**
 * @param {string} pick The one that was dragged.
 * @param {Point} point
 * @returns {Landing | undefined}
 */
export function landingAt(pick, { x, y }) {
  const [scene, { picks }, middle] = [shownScene(), state.selection, one("#middle")];
  const under = document.elementsFromPoint(x, y);
  const card = /** @type {HTMLElement | null | undefined} */ (under[0]?.closest("[data-pick]"));
  const other = card?.dataset.pick ?? "";
  const holder = holderOf(scene, other);
  if (card && holder?.kind === "spot") {
    if (holder.picking === "joins" && other !== pick) return { element: card, kind: "join", id: other };
    if (holder.shape === "hand" && holder === holderOf(scene, pick))
      return { element: card, kind: "reorder", id: other };
  }
  if (other === pick) return undefined;
  const targets = /** @type {HTMLElement[]} */ (under.filter((element) => element.matches("[data-target]")));
  const { left, right, top, bottom } = middle.getBoundingClientRect();
  if (!card && left < x && x < right && top < y && y < bottom) targets.push(middle);
  return targets
    .map(
      (element) => /** @type {Landing} */ ({ element, kind: "target", id: element.dataset.target ?? FELT }),
    )
    .find(({ id }) => offersAt(scene, picks, id)[0]?.picks.length);
}

/**
 * @param {string} pick
 * @param {boolean} wasChosen Before it was dragged.
 * @param {Point} point
 * @returns {boolean} Whether a move was made, or may be about to be.
 */
export function drop(pick, wasChosen, point) {
  const [scene, landing] = [shownScene(), landingAt(pick, point)];
  if (landing?.kind === "join") return join(landing.id);
  if (landing?.kind === "target") {
    const [offer] = offersAt(scene, state.selection.picks, landing.id);
    // A card that slides back must not be left chosen, for the next tap to play.
    if (!offer.refusal || wasChosen) return aim(landing.id);
    letGo(pick);
    return make(offer);
  }
  if (landing) state.order.move(pick, landing.id);
  if (wasChosen) update();
  else letGo(pick);
  return !landing && scene.why_idle !== "" && refuse(scene.why_idle);
}
