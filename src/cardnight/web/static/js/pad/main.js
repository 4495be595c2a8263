/** A score pad's page. It asks for news every few seconds, so that every phone follows along. */

import { draw, h, one } from "../dom.js";
import { t } from "../words.js";
import { carefulButton } from "./buttons.js";
import { Entry } from "./entry.js";
import { ask, Writer } from "./requests.js";
import { doubts, scoreTable } from "./scores.js";

/** @import { Change, Sheet } from "../wire.js" */

const FOLLOW_EVERY = 2000;

let version = -1;

async function follow() {
  if (!document.hidden) {
    const reply = await ask("GET", "");
    if (reply.error) draw(one("#status"), t("Reconnecting…"));
    else show(reply);
  }
  setTimeout(follow, FOLLOW_EVERY);
}

/** @param {Sheet} sheet */
function show(sheet) {
  if (sheet.version < version) return;
  if (sheet.version > version) draw(one("#pad-note"));
  version = sheet.version;
  /**
   * @param {number} id
   * @param {number} [side]
   */
  const enter = (id, side) => new Entry(sheet, id, show, side).open();
  draw(
    one("#status"),
    sheet.is_removed ? t("This pad has been removed from lists and results.") : sheet.status,
  );
  draw(one("#score-sheet"), scoreTable(sheet, enter));
  draw(one("#doubts"), doubts(sheet));
  draw(one("#pad-buttons"), mainButtons(sheet, enter));
  const [last, ...earlier] = sheet.is_removed ? [] : sheet.changes.map(changeItem);
  draw(one("#last-change"), last);
  draw(one("#earlier ul"), earlier);
  one("#earlier").hidden = !earlier.length;
  one("#remove-pad").hidden = sheet.is_removed;
}

/**
 * @param {Sheet} sheet
 * @param {(id: number) => void} enter
 */
function mainButtons({ hands, next, noun, is_removed, can_stop, is_stopped }, enter) {
  if (is_removed) return carefulButton("button.primary", t("Bring it back"), () => setRemoved(false));
  if (is_stopped) return carefulButton("button", t("Play on"), () => setStopped(false));
  if (next === null) return null;
  const label = hands.some((hand) => hand.id === next)
    ? t("Carry on with the {noun}", { noun })
    : t("Add a {noun}", { noun });
  return [
    can_stop && carefulButton("button", t("End the game"), () => setStopped(true)),
    h("button.primary", { onclick: () => enter(next) }, label),
  ];
}

/** @param {Change} change */
function changeItem({ id, text, hand, hand_revision, can_undo }) {
  const undo = () => settle(new Writer(hand, hand_revision).send("POST", "/undo", { change: id }));
  return h(
    "li",
    {},
    h("span.facts", {}, text),
    can_undo && carefulButton("button", t("Undo"), undo, { "aria-label": t("Undo: {text}", { text }) }),
  );
}

/** @param {boolean} is_removed */
function setRemoved(is_removed) {
  return settle(ask("PATCH", "", { is_removed }));
}

/** @param {boolean} is_stopped */
function setStopped(is_stopped) {
  return settle(ask("PATCH", "/end", { is_stopped }));
}

/** @param {Promise<any>} request */
async function settle(request) {
  const reply = await request;
  if (!reply.error || reply.sheet) show(reply.sheet ?? reply);
  draw(one("#pad-note"), reply.error);
  one(reply.error ? "#pad-note" : "#pad-buttons").scrollIntoView({ block: "nearest" });
}

one("#remove-pad").onclick = () => setRemoved(true);
follow();
