/** Choosing how well the bots play. The page's template lists the levels. */

import { all, h } from "../dom.js";

/** @import { Send, Sitter, Snapshot } from "./types.js" */

/** The lobby's choice, for the bots that are yet to sit down. */
function choices() {
  return /** @type {HTMLInputElement[]} */ (all("#levels input"));
}

/**
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function showLevelForNewBots({ settings, is_host: isHost }, send) {
  for (const part of all("#levels")) part.hidden = !isHost;
  for (const input of choices()) {
    input.checked = input.value === settings.bot_level;
    input.onchange = () => send({ type: "level", level: input.value });
  }
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 * @param {Send} send
 */
export function levelPicker({ name, level, is_person: isPerson }, seat, send) {
  if (!level || isPerson) return null;
  /** @param {Event} event */
  const onchange = ({ target }) =>
    send({ type: "level", seat, level: /** @type {HTMLSelectElement} */ (target).value });
  const levels = new Set([...choices().map((input) => input.value), level]);
  return h(
    "select.levels",
    { key: "level", "aria-label": `${name}’s level`, onchange },
    [...levels].map((each) => h("option", { selected: each === level }, each)),
  );
}
