/** The bar of buttons under the hand. */

import { all, button, draw, h, one } from "../../dom.js";
import { picture } from "../../pictures.js";
import { t } from "../../words.js";
import { autoplayButton } from "../choosing/autoplay.js";
import { clear, emptyTray, make, shownScene } from "../choosing/choosing.js";
import { buttonsForHint, hintButton } from "../choosing/hinting.js";
import { choices } from "../choosing/offers.js";
import { openResult } from "../sheets/results.js";
import { buttonsForSolver, nextDealButton, playsAlone } from "../sheets/solitaire.js";
import { update } from "../state.js";
import { rematchButton, tableButtons } from "./buttons.js";

/**
 * @import { Offer, Snapshot } from "../../wire.js"
 * @import { State } from "../state.js"
 */

const WORTH_SORTING = 6;

/**
 * @param {State} state
 * @param {Snapshot} shown
 */
export function drawActions(state, shown) {
  const [bar, { armed, otherwise, picks, tray }] = [one("#actions"), state.selection];
  if (armed)
    return draw(
      bar,
      button(t("No"), clear),
      button(t("Yes: {move}", { move: armed.label }), () => make(armed), "primary"),
    );
  const aboutAdvice = !picks.length && (buttonsForSolver(shown) ?? buttonsForHint(shown));
  if (aboutAdvice) return draw(bar, aboutAdvice);
  const offers = choices(shownScene(), picks).filter((offer) => offer.button);
  if (otherwise && !offers.some((offer) => offer.move === otherwise.move)) offers.unshift(otherwise);
  draw(
    bar,
    tray.length > 0 && button(t("Take back"), emptyTray),
    picks.length > 1 && offers.length < 3 && button(t("Clear"), clear),
    offers.length + Number(picks.length > 1) < 3 && hintButton(shown),
    tray.length || offers.some((offer) => offer.picks.length) ? [] : otherButtons(state, shown),
    offers.map(offerButton),
  );
}

/**
 * The buttons that are not moves, such as Sort. They are hidden while a selection has moves to offer.
 * @param {State} state
 * @param {Snapshot} shown
 */
function otherButtons({ order, selection }, shown) {
  const urgent = tableButtons(shown);
  if (shown.scene?.is_over)
    return [
      ...urgent,
      button(t("Result"), openResult),
      playsAlone(shown) ? nextDealButton(shown) : rematchButton(shown),
    ];
  const sort = button(order.next === "rank" ? t("Sort by rank") : t("Sort by suit"), () => {
    order.switchSort();
    update();
  });
  const offersSort =
    !urgent.length && !selection.picks.length && all("#mine .hand .card").length >= WORTH_SORTING;
  return [offersSort && sort, ...urgent, autoplayButton(shown)];
}

/** @param {Offer} offer */
function offerButton(offer) {
  return h(
    "button.primary",
    {
      key: offer.move,
      type: "button",
      is: { pictured: offer.picture },
      "data-move": offer.move,
      onclick: () => make(offer),
    },
    offer.picture && picture(offer.picture),
    h("span", {}, offer.label),
  );
}
