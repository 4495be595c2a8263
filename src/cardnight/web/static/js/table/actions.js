/** The bar of buttons under the hand. */

import { draw, h, one } from "../dom.js";
import { picture } from "../pictures.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Choosing } from "./choosing.js"
 * @import { Offer } from "./types.js"
 */

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [style]
 */
export function button(label, onclick, style = "quiet") {
  return h(`button.${style}`, { key: label, type: "button", onclick }, label);
}

/**
 * @param {Choosing} choosing
 * @param {Child[]} extras Buttons that are no moves; they make way for a selection that has some.
 * @param {Child} hint The button that asks for one. It stays for as long as there is room.
 */
export function drawActions(choosing, extras, hint) {
  const { armed, otherwise, picks, tray } = choosing;
  if (armed) {
    const confirm = button(`Yes: ${armed.label}`, () => choosing.make(armed), "primary");
    return draw(
      one("#actions"),
      button("No", () => choosing.clear()),
      confirm,
    );
  }
  const offers = choosing.choices.filter((offer) => offer.button);
  if (otherwise && !offers.some((offer) => offer.move === otherwise.move)) offers.unshift(otherwise);
  draw(
    one("#actions"),
    tray.length > 0 && button("Take back", () => choosing.emptyTray()),
    picks.length > 1 && offers.length < 3 && button("Clear", () => choosing.clear()),
    offers.length + Number(picks.length > 1) < 3 && hint,
    tray.length || offers.some((offer) => offer.picks.length) ? [] : extras,
    offers.map((offer) => offerButton(offer, choosing)),
  );
}

/**
 * @param {Offer} offer
 * @param {Choosing} choosing
 */
function offerButton(offer, choosing) {
  return h(
    "button.primary",
    {
      key: offer.move,
      type: "button",
      is: { pictured: offer.picture },
      "data-move": offer.move,
      onclick: () => choosing.make(offer),
    },
    offer.picture && picture(offer.picture),
    h("span", {}, offer.label),
  );
}
