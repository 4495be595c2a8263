/** Going on from a finished game with the rest of the company. */

import { button } from "../dom.js";
import { t } from "../words.js";
import { tell } from "./notices.js";
import { send, sendQuietly } from "./server/sending.js";
import { path } from "./state.js";

/** @import { Snapshot } from "../wire.js" */

/** Long enough to see who won, if someone else is quick to go on. */
const LINGER = 3000;

let timer = 0;

/**
 * A watcher's screen may be a television with nobody to tap it, so it follows a rematch by itself too.
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function followOnward(before, { has_rematch: hasRematch, settings }) {
  if (before && !before.has_rematch && hasRematch && path.startsWith("watch/")) send({ type: "rematch" });
  if (!before || settings.times_moved_on === before.settings.times_moved_on) return;
  if (settings.in_evening) tell(t("On to the next game…"));
  clearTimeout(timer);
  timer = setTimeout(() => sendQuietly({ type: "follow" }), LINGER);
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
