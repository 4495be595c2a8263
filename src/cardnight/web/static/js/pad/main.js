/** A score pad's page. It asks for news every few seconds, so that every phone follows along. */

import { draw, h, one } from "../dom.js";
import { signed } from "../numbers.js";
import { Entry } from "./entry.js";
import { ask } from "./requests.js";

/** @import { Sheet } from "./types.js" */

const FOLLOW_EVERY = 2000;

let version = -1;

async function follow() {
  if (!document.hidden) {
    const reply = await ask("GET", "");
    if (reply.error) draw(one("#status"), "Reconnecting…");
    else show(reply);
  }
  setTimeout(follow, FOLLOW_EVERY);
}

/** @param {Sheet} sheet */
function show(sheet) {
  if (sheet.version < version) return;
  version = sheet.version;
  const { next, noun } = sheet;
  /** @param {number} at */
  const enter = (at) => () => new Entry(sheet, at, show).open();
  const rows = sheet.hands.map((hand, at) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("button", { "aria-label": `Correct ${noun} ${at + 1}`, onclick: enter(at) }, `${at + 1}`),
      ),
      hand.points.map((points) => h("td", { onclick: enter(at) }, signed(points))),
    ),
  );
  const names = sheet.sides.map((side) => h("th", { scope: "col" }, h("bdi", {}, side.name)));
  const totals = sheet.sides.map((side) =>
    h("td", { is: { won: side.has_won } }, h("b", {}, signed(side.total)), h("small", {}, side.note)),
  );
  draw(one("#status"), sheet.status);
  draw(
    one("#score-sheet"),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, noun)), names)),
      h("tbody", {}, rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Total"), totals)),
    ),
  );
  const label = next === sheet.hands.length ? `Add a ${noun}` : `Carry on with the ${noun}`;
  draw(one("#pad-buttons"), next !== null && h("button.primary", { onclick: enter(next) }, label));
}

follow();
