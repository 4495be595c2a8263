/** Choosing how well the bots play. The page's template lists the levels. */

import { all, h, inputs } from "../../dom.js";
import { levelName, t } from "../../words.js";
import { send } from "../server/sending.js";

/** @import { Sitter, Snapshot } from "../../wire.js" */

/**
 * The lobby's choice, for the bots that are yet to sit down.
 * @param {Snapshot} snapshot
 */
export function showLevelForNewBots({ settings, is_host: isHost }) {
  for (const part of all("#levels")) part.hidden = !isHost;
  for (const input of inputs("#levels input")) {
    input.checked = input.value === settings.bot_level;
    input.onchange = () => send({ type: "level", level: input.value });
  }
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 */
export function levelPicker({ name, level, is_person: isPerson }, seat) {
  if (!level || isPerson) return null;
  /** @param {Event} event */
  const onchange = ({ target }) =>
    send({ type: "level", seat, level: /** @type {HTMLSelectElement} */ (target).value });
  const levels = new Set([...inputs("#levels input").map((input) => input.value), level]);
  return h(
    "select.levels",
    { key: "level", "aria-label": t("{name}’s level", { name }), onchange },
    [...levels].map((each) => h("option", { value: each, selected: each === level }, levelName(each))),
  );
}
