/** What makes a thing on the table something to pick, or to aim at. */

import { h } from "../../dom.js";
import { t } from "../../words.js";
import { isLegal, offersAt } from "../choosing/offers.js";

/** @import { Context } from "./items.js" */

/**
 * @param {string | null} pick
 * @param {Context} context
 */
export function isHinted(pick, { hinted }) {
  return pick !== null && hinted?.picks.includes(pick);
}

/**
 * @param {string} pick
 * @param {string} name
 * @param {Context} context
 */
export function pickAttributes(pick, name, { picks }) {
  return {
    type: "button",
    "data-pick": pick,
    "aria-label": name,
    "aria-pressed": `${picks.includes(pick)}`,
  };
}

/**
 * A button over a thing at which some offer aims. It lies under any cards that could be picked.
 * @param {string} id
 * @param {string} name
 * @param {Context} context
 */
export function drawTarget(id, name, { scene, picks, hinted }) {
  const [offer] = id ? offersAt(scene, picks, id) : [];
  const isAimedAt = hinted?.target === id;
  if (!offer) return isAimedAt && h("span.target.hinted", { key: "hint" });
  const legal = isLegal(offer);
  return h("button.target", {
    key: "target",
    type: "button",
    is: {
      lit: legal && (offer.picks.length || !(offer.unmarked || hinted)),
      hinted: isAimedAt,
    },
    tabindex: legal ? null : "-1",
    "data-target": id,
    "aria-label":
      name && !offer.label.includes(name)
        ? t("{action}: {name}", { action: offer.label, name })
        : offer.label,
  });
}
