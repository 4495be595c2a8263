/** The buttons in the bar, and the two small ones beside it. */

import { all, button, draw, h, one } from "../../dom.js";
import { picture } from "../../pictures.js";
import { t } from "../../words.js";
import { portraitOf } from "../board/items.js";
import { autoplayButton } from "../choosing/autoplay.js";
import { clear, emptyTray, make, shownScene } from "../choosing/choosing.js";
import { buttonsForHint, hintButton } from "../choosing/hinting.js";
import { buttonsFor } from "../choosing/offers.js";
import { onwardButtons } from "../onward.js";
import { openResult } from "../sheets/results.js";
import { buttonsForSolver, nextDealButton, playsAlone } from "../sheets/solitaire.js";
import { update } from "../state.js";
import { barButton, tableButtons } from "./buttons.js";
import { buttonsForLesson } from "./teacher.js";

/**
 * @import { Offer, Snapshot } from "../../wire.js"
 * @import { State } from "../state.js"
 * @import { Context } from "../board/items.js"
 */

const WORTH_SORTING = 6;

/**
 * @param {State} state
 * @param {Snapshot} shown
 * @param {Context} context
 */
export function drawActions(state, shown, context) {
  draw(one("#sort"), sortButton(state));
  draw(one("#hint"), hintButton(shown));
  const [bar, { aimedAt, armed, otherwise, picks, tray }] = [one("#actions"), state.selection];
  if (armed)
    return draw(
      bar,
      button(t("No"), clear),
      button(t("Yes: {move}", { move: armed.label }), () => make(armed), "primary"),
    );
  const aboutLesson = buttonsForLesson(shown);
  if (aboutLesson) return draw(bar, aboutLesson);
  const aboutAdvice = !picks.length && (buttonsForSolver(shown) ?? buttonsForHint(shown));
  if (aboutAdvice) return draw(bar, aboutAdvice);
  const offers = buttonsFor(shownScene(), picks, aimedAt);
  if (otherwise && !offers.some((offer) => offer.move === otherwise.move)) offers.unshift(otherwise);
  draw(
    bar,
    tray.length > 0 && button(t("Take back"), emptyTray),
    picks.length > 1 && offers.length < 3 && button(t("Clear"), clear),
    tray.length || offers.some((offer) => offer.picks.length) ? [] : otherButtons(shown),
    offers.map((offer) => offerButton(offer, context)),
  );
}

/**
 * The buttons that are not moves. They are hidden while a selection has moves to offer.
 * @param {Snapshot} shown
 */
function otherButtons(shown) {
  if (shown.lesson) return [];
  if (!shown.scene?.is_over) return [...tableButtons(shown), autoplayButton(shown)];
  const onward = playsAlone(shown) ? nextDealButton(shown) : onwardButtons(shown).at(-1);
  return [...tableButtons(shown), button(t("Result"), openResult), onward];
}

/** @param {State} state */
function sortButton({ order }) {
  const onclick = () => {
    order.switchSort();
    update();
  };
  const label = order.next === "rank" ? t("Sort by rank") : t("Sort by suit");
  const attributes = { type: "button", "aria-label": label, title: label, onclick };
  return all("#mine .hand .card").length >= WORTH_SORTING && h("button", attributes, t("Sort"));
}

/**
 * @param {Offer} offer
 * @param {Context} context
 */
function offerButton(offer, context) {
  return barButton(
    offer.label,
    [offer.seat !== null && portraitOf(offer.seat, context), offer.picture && picture(offer.picture)],
    {
      key: offer.move,
      "data-move": offer.move,
      "data-pointed": offer.move === context.hinted?.move ? "" : null,
      onclick: () => make(offer),
    },
    offer.stays ? "quiet" : "primary",
  );
}
