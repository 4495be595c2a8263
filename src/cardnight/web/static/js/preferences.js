/** How this person likes the table, kept in their browser. */

import { recall, remember } from "./stored.js";

const DEFAULTS = {
  theme: "auto",
  largeCards: false,
  fourColours: false,
  confirmMoves: false,
  readAloud: false,
  sounds: false,
  tips: true,
};

const DARK = matchMedia("(prefers-color-scheme: dark)");
DARK.addEventListener("change", applyPreferences);

/** Only what this person has chosen is kept, so that a table can have its own defaults for the rest. */
const chosen = () => recall("preferences", {});

export const preferences = { ...DEFAULTS, ...chosen() };

/** @param {Partial<typeof DEFAULTS>} defaults For this page alone. */
export function suggest(defaults) {
  Object.assign(preferences, defaults, chosen());
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  remember("preferences", { ...chosen(), ...changes });
  applyPreferences();
}

export function applyPreferences() {
  const { dataset } = document.documentElement;
  dataset.theme = preferences.theme === "auto" ? (DARK.matches ? "dark" : "light") : preferences.theme;
  dataset.deck = preferences.fourColours ? "four-colour" : "two-colour";
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
