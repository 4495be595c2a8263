/** The two ways in which time shows: the moment allowed for a call, and a deadline. */

import { draw, one } from "../../dom.js";
import { t } from "../../words.js";

/** @import { Extras } from "../../wire.js" */

const FULL_BAR = 3;

let ticker = 0;

/** @param {Extras} extras */
export function showClocks({ pause, time_left: left }) {
  const bar = one("#pause");
  for (const animation of bar.getAnimations()) animation.cancel();
  if (pause) bar.animate({ scale: [`${Math.min(pause / FULL_BAR, 1)} 1`, "0 1"] }, pause * 1000);
  clearInterval(ticker);
  one("#deadline").hidden = left === null;
  if (left === null) return;
  const due = Date.now() + left * 1000;
  const tick = () => draw(one("#deadline"), roughly(Math.max(due - Date.now(), 0) / 1000));
  tick();
  ticker = setInterval(tick, 1000);
}

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds < 100) return t("{count} s left", { count: Math.ceil(seconds) });
  if (seconds < 100 * 60) return t("{count} min left", { count: Math.round(seconds / 60) });
  if (seconds < 48 * 3600) return t("{count} h left", { count: Math.round(seconds / 3600) });
  return t("{count:# day|# days} left", { count: Math.round(seconds / 86400) });
}
