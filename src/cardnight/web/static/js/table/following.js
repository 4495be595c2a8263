/** How the state follows what the server says. */

import { all, draw } from "../dom.js";
import { showClocks } from "./board/clocks.js";
import { allowLargerCards } from "./board/fit.js";
import { scheduleAutoplay } from "./choosing/autoplay.js";
import { followSelection, hearRefusal } from "./choosing/choosing.js";
import { followAdvice } from "./choosing/hinting.js";
import { tell } from "./notices.js";
import { announceScene, ifUntold } from "./senses/announcing.js";
import { playSound } from "./senses/sound.js";
import * as key from "./server/seat-key.js";
import { send, sendQuietly } from "./server/sending.js";
import { followChat, handBack } from "./sheets/chat.js";
import { followResults } from "./sheets/results.js";
import { showSeatLink } from "./sheets/seat-controls.js";
import { followSolitaire, isSolitaire, makeWay } from "./sheets/solitaire.js";
import { path, state, update } from "./state.js";

/**
 * @import { Extras, Snapshot } from "../wire.js"
 * @import { Heard } from "./server/connection.js"
 */

/** @param {Heard} message */
export function hear(message) {
  switch (message.type) {
    case "table":
      return follow(message);
    case "refused":
      if (isSolitaire) makeWay();
      if (message.unsaid) handBack(message.unsaid);
      return message.id ? hearRefusal(message.message) : tell(message.message);
    case "probe":
      return send({ type: "echo", probe: message.probe });
    case "unused-link":
      key.dropLink();
      return tell(message.message);
    case "link":
      return showSeatLink(message);
    case "go":
      if (message.path.startsWith("t/")) key.carryTo(message.path);
      // One deal after another should not fill the browser's history.
      return isSolitaire ? location.replace(message.path) : location.assign(message.path);
    case "closed":
      key.forget();
      return update({ closedBecause: message.message });
  }
}

/** The viewer has dismissed a hand's result. */
export function afterReading() {
  const { latest, results, order } = state;
  if (latest?.my_seats.length) sendQuietly({ type: "dismiss", result: results.newest });
  if (!latest?.scene?.is_over) {
    order.forgetDragging();
    allowLargerCards();
  }
  catchUp();
}

/** @param {Snapshot & Extras} snapshot */
function follow(snapshot) {
  const before = state.latest;
  // A spectator's screen may be a television with nobody to tap it, so it follows a rematch by itself.
  if (before && !before.has_rematch && snapshot.has_rematch && path.startsWith("watch/"))
    send({ type: "rematch" });
  key.keepLink();
  state.latest = snapshot;
  state.motions.push(...snapshot.motions);
  followResults(snapshot);
  followChat(before, snapshot);
  if (isSolitaire) followSolitaire(before, snapshot);
  showClocks(snapshot);
  catchUp();
}

/** Show the latest, unless the end of the last hand must stay while its result is read. */
function catchUp() {
  const { latest, shown: before, results } = state;
  const isHeld = before && results.newest > (results.read ?? 0) && !latest?.scene?.is_over;
  if (latest?.scene && !latest.settings.cancelled_by && !isHeld) {
    if (before && before.seat !== latest.seat) changeViewer();
    state.shown = latest;
    announceScene(before?.scene, latest.scene);
    if (latest.scene.tip !== before?.scene?.tip) state.tip = ifUntold(latest.scene.tip);
    if (state.motions.length) playSound("card");
    followSelection(before, latest);
    followAdvice(before, latest);
    scheduleAutoplay();
  }
  update();
}

/** On a shared device, nothing that was shown or said to one player may linger for the next. */
function changeViewer() {
  for (const part of all("#announcements, #air, #mine")) draw(part);
  allowLargerCards();
}
