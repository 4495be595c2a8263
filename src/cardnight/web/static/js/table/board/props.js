/** The things on a table that are not cards: dice, spoons, chips, numbers and banners. */

import { h } from "../../dom.js";
import { picture } from "../../pictures.js";
import { t } from "../../words.js";
import { drawTarget, isHinted, pickAttributes } from "./aiming.js";

/**
 * @import { Context } from "./items.js"
 * @import { Prop } from "../../wire.js"
 */

/**
 * @param {Prop} prop
 * @param {Context} context
 */
export function drawProp(prop, context) {
  /** @type {Record<string, string>} */
  const names = {
    die: prop.value ? t("die showing {face}", { face: prop.value }) : t("die"),
    spoon: t("spoon"),
    suit: prop.label,
  };
  const name = names[prop.shape];
  const attributes = prop.pick
    ? pickAttributes(prop.pick, name ?? prop.value, context)
    : { role: "img", "aria-label": name ?? `${prop.label} ${prop.value}`.trim() };
  return h(
    `div.prop.${prop.shape}`,
    {
      key: prop.id,
      is: { faded: prop.faded, blank: prop.shape === "die" && !prop.value },
      "data-id": prop.id,
      style: { "--askew": askew(prop.id) },
    },
    h(
      prop.pick ? "button.figure" : "span.figure",
      { is: { hinted: isHinted(prop.pick, context) }, ...attributes },
      figure(prop),
    ),
    prop.label && h("span.label", { "aria-hidden": "true" }, prop.label),
    drawTarget(prop.id, prop.label, context),
  );
}

/**
 * How crookedly a thing lies, from -1 to 1. It is always the same for one name, so nothing twitches.
 * @param {string} name
 */
export function askew(name) {
  const sum = [...name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 997, 7);
  return (((sum * 37) % 21) - 10) / 10;
}

/** @param {Prop} prop */
function figure({ shape, value }) {
  if (shape === "spoon") return picture(shape);
  if (shape === "chips") return Array.from({ length: Number(value) }, () => h("i"));
  return shape === "die" || shape === "suit" ? value && picture(value) : value;
}
