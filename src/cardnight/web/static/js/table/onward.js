/** Going on from a finished game with the rest of the company. */

import { button } from "../dom.js";
import { recall, remember } from "../stored.js";
import { t } from "../words.js";
import { tell } from "./notices.js";
import { send, sendQuietly } from "./server/sending.js";
import { path, state } from "./state.js";

/** @import { Snapshot } from "../wire.js" */

/** Long enough to see who won, if someone else is quick to go on; and for a watcher to read the result. */
const [LINGER, WATCHER_LINGERS] = [3000, 12_000];

const isWatching = path.startsWith("watch/");
let timer = 0;

/**
 * A watcher's screen may be a television with nobody to tap it, so it goes on by itself.
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function followOnward(before, { has_rematch: hasRematch, scene, settings }) {
  const times = settings.times_moved_on;
  if (isWatching && before && !before.has_rematch && hasRematch) send({ type: "rematch" });
  if (isWatching && settings.in_evening && scene?.is_over && !before?.scene?.is_over)
    goSoon(before ? "follow" : "catch-up", WATCHER_LINGERS);
  // A page that slept through the call catches up, but one that has been gone back to stays.
  if (times <= (before?.settings.times_moved_on ?? recall(`followed:${path}`, 0))) return;
  if (!isWatching) remember(`followed:${path}`, times);
  if (before && settings.in_evening) tell(t("On to the next game…"));
  goSoon(before ? "follow" : "catch-up", LINGER);
}

/**
 * @param {"follow" | "catch-up"} type
 * @param {number} wait
 */
function goSoon(type, wait) {
  clearTimeout(timer);
  timer = setTimeout(() => (state.isOnline ? sendQuietly({ type }) : goSoon(type, LINGER)), wait);
}

/**
 * The ways on, with the likeliest last.
 * @param {Snapshot} snapshot
 */
export function onwardButtons({
  my_seats: mine,
  has_resigned: hasResigned,
  has_rematch: hasRematch,
  seats,
  settings,
}) {
  const isPlayer = mine.length > 0 || hasResigned;
  const next = button(t("Next game"), () => send({ type: isPlayer ? "next-game" : "follow" }), "primary");
  if (settings.in_evening) return [next];
  if (!isPlayer && !hasRematch) return [];
  const hasCompany =
    !hasRematch && seats.filter((sitter) => sitter.is_person).length + Number(!mine.length) > 1;
  const label = !hasRematch ? t("Play again") : mine.length ? t("Join the rematch") : t("Watch the rematch");
  const again = button(label, () => send({ type: "rematch" }), hasCompany ? "quiet" : "primary");
  return hasCompany ? [again, next] : [again];
}
