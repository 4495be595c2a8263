/** A scene's spots, props and groups as elements. */

import { h } from "../../dom.js";
import { cardName, picture, spoken } from "../../pictures.js";
import { labelled, t } from "../../words.js";
import { isLegal, offersAt, standsOut } from "../choosing/offers.js";

/**
 * @import { Node } from "../../dom.js"
 * @import { HandOrder } from "../choosing/hand-order.js"
 * @import { Face, Group, Item, Offer, Prop, Scene, Spot } from "../../wire.js"
 * @typedef {{scene: Scene, picks: string[], order: HandOrder, hinted: Offer | null}} Context
 */

const MOST_BACKS_DRAWN = 7;
const MOST_IN_A_ROW = 6;
const FIRST_HUE = 45;
/** Steps of this size round the colour wheel keep any number of seats apart. */
const GOLDEN_ANGLE = 137.5;

/**
 * @param {Item} item
 * @param {Context} context
 * @returns {Node}
 */
export function drawItem(item, context) {
  if (item.kind === "spot") return drawSpot(item, context);
  return item.kind === "prop" ? drawProp(item, context) : drawGroup(item, context);
}

/**
 * @param {Group} group
 * @param {Context} context
 */
function drawGroup(group, context) {
  const items = group.items.map((item) => drawItem(item, context));
  const placed = group.shape === "ring" ? items.map((item, at) => onRing(item, at, items.length)) : items;
  return h(
    `div.group.${group.shape}`,
    {
      key: group.id || group.shape,
      is: { wraps: group.shape === "row" && items.length > MOST_IN_A_ROW, aimable: group.id },
      role: group.label ? "group" : null,
      "aria-label": group.label || null,
      "data-id": group.id || null,
      style: { "--columns": String(group.columns) },
    },
    group.label && h("span.caption", { "aria-hidden": "true" }, group.label),
    h("div.members", { key: "members" }, placed),
    drawTarget(group.id, group.label, context),
  );
}

/**
 * @param {Node} item
 * @param {number} at
 * @param {number} count
 */
function onRing(item, at, count) {
  const angle = (2 * Math.PI * (at + 1)) / (count - 1);
  const radius = at === count - 1 ? 0 : 1;
  return h(
    "div.on-ring",
    { style: { "--x": radius * Math.sin(angle), "--y": -radius * Math.cos(angle) } },
    item,
  );
}

/**
 * @param {Spot} spot
 * @param {Context} context
 */
function drawSpot(spot, context) {
  const allHidden = spot.faces.every((face) => !face.card);
  const faces =
    spot.shape === "hand"
      ? context.order.arranged(spot.faces)
      : spot.faces.slice(allHidden && spot.shape === "fan" ? -MOST_BACKS_DRAWN : 0);
  const hasPicks = faces.some((face) => face.pick);
  const cards = faces.map((face) => drawFace(face, context));
  const description = describe(spot, faces);
  const holder = spot.pick
    ? h(
        "button.cards",
        {
          key: "cards",
          is: { hinted: isHinted(spot.pick, context) },
          ...pickAttributes(spot.pick, description, context),
        },
        cards,
      )
    : h("div.cards", { key: "cards", role: hasPicks ? "group" : "img", "aria-label": description }, cards);
  if (!faces.length) holder.children.push(h("span.vacancy", {}, spot.mark));
  return h(
    `div.spot.${spot.shape}`,
    {
      key: spot.id,
      is: {
        "has-picks": hasPicks || spot.pick,
        "is-open": faces.filter((face) => face.pick).length > 1,
        "has-room": spot.room,
        "all-hidden": allHidden,
        "is-deep": spot.shape === "pile" && spot.count > 2,
        "has-sideways": faces.some((face) => face.sideways),
        [`accent-${spot.accent}`]: spot.accent,
      },
      "data-id": spot.id,
      "data-count": spot.count,
      style: { "--room": spot.room },
    },
    holder,
    spot.shows_count &&
      spot.count > 0 &&
      h("span.count", { key: "count", "aria-hidden": "true" }, `${spot.count}`),
    spot.label && h("span.label", { key: "label", "aria-hidden": "true" }, spot.label),
    drawTarget(spot.id, spot.name, context),
  );
}

/**
 * @param {Spot} spot
 * @param {Face[]} faces
 */
function describe(spot, faces) {
  const name = spot.name.includes(spot.label) ? spot.name : noted(spot.name, spot.label);
  const shown = faces.filter((face) => (face.card || face.badge) && !face.pick).map(faceName);
  const count = shown.length < spot.count && t("{count:# card|# cards}", { count: spot.count });
  const cards = labelled([count, ...shown]);
  return cards ? t("{name}: {cards}", { name, cards }) : t("{name}: empty", { name });
}

/** @param {Face} face */
function faceName({ card, sideways, badge }) {
  const name = labelled([cardName(card), sideways && t("sideways")]);
  return isSymbols(badge) ? name : noted(name, spoken(badge));
}

/**
 * @param {string} name
 * @param {string} note
 */
function noted(name, note) {
  return t("{name} ({note})", { name, note });
}

/** @param {string} text */
function isSymbols(text) {
  return !/[\p{L}\p{N}]/u.test(text);
}

/**
 * @param {Face} face
 * @param {Context} context
 */
function drawFace(face, context) {
  const { pick } = face;
  return h(
    pick ? "button.card" : "span.card",
    {
      key: pick ?? face.card ?? "back",
      is: {
        sideways: face.sideways,
        highlighted: face.highlighted,
        playable: pick && !context.hinted && standsOut(context.scene, pick),
        hinted: isHinted(pick, context),
      },
      "data-card": face.card,
      ...(pick ? pickAttributes(pick, faceName(face), context) : {}),
    },
    picture(face.card ?? "back"),
    face.owner !== null
      ? token(face.owner, face.badge)
      : face.badge &&
          h(
            "span.badge",
            { "aria-hidden": "true", is: { symbols: isSymbols(face.badge), red: /[♥♦]/.test(face.badge) } },
            face.badge,
          ),
  );
}

/**
 * A seat's colour and initial: beside its name, and on cards that are credited to it.
 * @param {number} seat
 * @param {string} name
 * @param {string} [face] The picture that its person chose, to show in place of the initial.
 */
export function token(seat, name, face) {
  const style = { "--hue": (FIRST_HUE + seat * GOLDEN_ANGLE) % 360 };
  return h("span.token", { key: "token", "aria-hidden": "true", title: name, style }, face || [...name][0]);
}

/**
 * @param {Prop} prop
 * @param {Context} context
 */
function drawProp(prop, context) {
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

/** @param {Prop} prop */
function figure({ shape, value }) {
  if (shape === "spoon") return picture(shape);
  return shape === "die" || shape === "suit" ? value && picture(value) : value;
}

/**
 * @param {string | null} pick
 * @param {Context} context
 */
function isHinted(pick, { hinted }) {
  return pick !== null && hinted?.picks.includes(pick);
}

/**
 * @param {string} pick
 * @param {string} name
 * @param {Context} context
 */
function pickAttributes(pick, name, { picks }) {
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
function drawTarget(id, name, { scene, picks, hinted }) {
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
