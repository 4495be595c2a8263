/** The sheets that tell how the game stands: a hand's result, the scores and the log. */

import { all, draw, h, one } from "../../dom.js";
import { cardName, picture } from "../../pictures.js";
import { labelled, levelName, signed, t } from "../../words.js";
import { sitterMark } from "../board/board.js";

/**
 * @import { Child } from "../../dom.js"
 * @import { ResultColumn, ResultLine, Scene, Sitter } from "../../wire.js"
 */

const LINES_BEFORE_RESULT = 2;

/** @param {Scene} scene */
export function drawLog(scene) {
  const first = scene.log_length - scene.log.length;
  const lines = scene.log.map((line, at) => h("li", { key: first + at }, line)).reverse();
  for (const list of all("[data-log]"))
    draw(list, lines.length ? lines : h("li", {}, t("Nothing has happened yet.")));
}

/**
 * @param {Scene} scene
 * @param {Sitter[]} sitters
 * @param {(seat: number) => Child[]} [buttonsFor]
 */
export function drawScores(scene, sitters, buttonsFor) {
  const last = scene.result && [
    h("h3", {}, scene.is_over ? t("How it ended") : t("Last hand")),
    h("p.headline", {}, scene.result.headline),
    h("div.tallies", {}, scene.result.columns.map(drawColumn)),
  ];
  draw(one("#scores"), standings(scene, sitters, buttonsFor), last);
}

/**
 * @param {Scene} scene
 * @param {Child[]} buttons
 */
export function drawResult(scene, buttons) {
  const { result, log } = scene;
  if (!result) return;
  const at = log.lastIndexOf(result.headline);
  const lastPlays = log.slice(Math.max(at - LINES_BEFORE_RESULT, 0), Math.max(at, 0)).join(" ");
  draw(one("#result-title"), scene.is_over ? scene.prompt : result.headline);
  draw(
    one("#result"),
    totals(scene),
    scene.is_over && h("p.headline", {}, result.headline),
    lastPlays && h("p.last-plays", {}, lastPlays),
    h("div.tallies", {}, result.columns.map(drawColumn)),
  );
  draw(one("#result-buttons"), buttons);
}

/**
 * Where everyone stands, winners first, before the detail that may run off the screen.
 * @param {Scene} scene
 */
function totals({ panels, winners }) {
  const isScored = panels.length > 1 && panels[0].score !== null;
  /** @param {number} seat */
  const hasWon = (seat) => Number(winners.includes(seat));
  const chips = [...panels]
    .sort((a, b) => hasWon(b.seat) - hasWon(a.seat))
    .map(({ seat, name, score }) =>
      h("li", { is: { won: hasWon(seat) } }, h("bdi.name", {}, name), h("b", {}, signed(score ?? 0))),
    );
  return isScored && h("ul.totals", { "aria-label": t("Totals") }, chips);
}

/**
 * @param {Scene} scene
 * @param {Sitter[]} sitters
 * @param {(seat: number) => Child[]} [buttonsFor]
 */
function standings(scene, sitters, buttonsFor) {
  const rows = scene.panels.map((panel) => {
    const sitter = sitters[panel.seat];
    const buttons = buttonsFor?.(panel.seat) ?? [];
    const isAway = sitter.is_person && !sitter.is_here;
    const about = [
      panel.seat === scene.seat && t("you"),
      sitter.is_host && t("host"),
      isAway && t("away"),
      !buttons.length && sitter.level && levelName(sitter.level),
    ];
    const remark = scene.winners.includes(panel.seat) ? t("Winner") : panel.is_out ? t("Out") : panel.note;
    return h(
      "li",
      {},
      sitterMark(sitter),
      h("bdi.name", {}, `${sitter.picture} ${panel.name}`.trim()),
      h("span.remark", {}, labelled(about)),
      h("span.remark.last", {}, remark),
      !sitter.is_person && buttons,
      panel.score !== null && h("b", {}, signed(panel.score)),
      sitter.is_person && buttons.length > 0 && h("div.buttons", {}, buttons),
    );
  });
  return h("ol.roster", {}, rows);
}

/** @param {ResultColumn} column */
function drawColumn({ heading, lines, points, score }) {
  return h(
    "section.tally",
    {},
    h(
      "h3",
      {},
      h("bdi", {}, heading),
      score !== null && h("span.total", {}, h("small", {}, t("Total"), " "), signed(score)),
    ),
    lines.map(drawLine),
    points !== null && lines.length !== 1 && drawLine({ label: t("This hand"), points, cards: [] }, -1),
  );
}

/**
 * @param {ResultLine} line
 * @param {number} at
 */
function drawLine({ label, points, cards }, at) {
  return h(
    "div.line",
    { is: { sum: at < 0 } },
    h("span", {}, label),
    points !== null && h("b", {}, signed(points)),
    cards.length > 0 &&
      h(
        "div.strip",
        { role: "img", "aria-label": cards.map(cardName).join(", "), is: { long: cards.length > 6 } },
        cards.map((card) => h("span", {}, picture(card))),
      ),
  );
}
