/** How long a tip stays: until it has been read, or the table is touched. */

import { one } from "../../dom.js";
import { state, update } from "../state.js";

const TO_NOTICE = 3000;
const FOR_EACH_LETTER = 60;

let timer = 0;

export function wireTips() {
  one("#board").addEventListener("click", dropTip);
}

/** @param {string} tip */
export function showTip(tip) {
  state.tip = tip;
  clearTimeout(timer);
  if (tip) timer = setTimeout(dropTip, TO_NOTICE + tip.length * FOR_EACH_LETTER);
}

function dropTip() {
  if (state.tip) update({ tip: "" });
}
