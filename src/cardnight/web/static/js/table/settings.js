/** The settings sheet, whose controls the page's template lays out. */

import { all, one } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { recall, remember } from "../stored.js";

/** @param {string} selector */
function inputs(selector) {
  return /** @type {HTMLInputElement[]} */ (all(selector));
}

/** The names of the game's own aids that are turned on. */
export function helps() {
  return inputs("[data-help]:checked").map((input) => input.name);
}

/**
 * @param {string} game
 * @param {{changed: () => void, setSpeed: (speed: string) => void, setHints: (areOn: boolean) => void}} table
 */
export function wireSettings(game, table) {
  for (const input of inputs("[data-preference]")) {
    const name = /** @type {keyof typeof preferences} */ (input.name);
    input.checked = input.type === "radio" ? preferences[name] === input.value : Boolean(preferences[name]);
    input.onchange = () => {
      prefer({ [name]: input.type === "radio" ? input.value : input.checked });
      table.changed();
    };
  }
  for (const input of inputs("[data-help]")) {
    input.checked = recall(`help:${game}:${input.name}`, input.defaultChecked);
    input.onchange = () => {
      remember(`help:${game}:${input.name}`, input.checked);
      table.changed();
    };
  }
  for (const input of inputs("[name=speed]")) input.onchange = () => table.setSpeed(input.value);
  for (const input of inputs("#hints input")) input.onchange = () => table.setHints(input.checked);
}

/**
 * @param {string} speed
 * @param {boolean} mayChange
 */
export function showSpeed(speed, mayChange) {
  one("#speed").hidden = !mayChange;
  for (const input of inputs("[name=speed]")) input.checked = input.value === speed;
}

/**
 * @param {boolean} areOn
 * @param {boolean} mayChange
 */
export function showHints(areOn, mayChange) {
  for (const part of all("#hints")) part.hidden = !mayChange;
  for (const input of inputs("#hints input")) input.checked = areOn;
}
