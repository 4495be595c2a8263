/** The table: the other seats, the middle, what to do now, and the viewer's own cards. */

import { draw, h, one } from "../../dom.js";
import { labelled, levelName, signed, t } from "../../words.js";
import { drawItem, token } from "./items.js";

/**
 * @import { Context } from "./items.js"
 * @import { Panel, Sitter } from "../../wire.js"
 */

/**
 * @param {Sitter[]} sitters
 * @param {Context} context
 */
export function drawBoard(sitters, context) {
  const { scene } = context;
  const first = scene.seat === null ? 0 : scene.seat + 1;
  const clockwise = [...scene.panels.slice(first), ...scene.panels.slice(0, first)];
  const rivals = clockwise.filter((panel) => panel.seat !== scene.seat);
  const mine = clockwise.find((panel) => panel.seat === scene.seat);
  const everyoneMoves = scene.panels.every((panel) => panel.on_turn || panel.is_out);
  const board = one("#board");
  board.dataset.rivals =
    rivals.length > 6 ? "crowd" : rivals.length > 2 ? "several" : rivals.length ? "few" : "none";
  board.classList.toggle("your-turn", scene.your_turn);
  board.classList.toggle("watching", scene.seat === null);
  draw(
    one("#rivals"),
    rivals.map((panel) => {
      const marks = {
        "on-turn": panel.on_turn && !everyoneMoves,
        winner: scene.winners.includes(panel.seat),
      };
      return drawRival(panel, sitters[panel.seat], marks, context);
    }),
  );
  draw(
    one("#middle"),
    scene.middle.map((item) => drawItem(item, context)),
  );
  const [score, note] = mine ? standing(mine) : [];
  draw(
    one("#mine"),
    note,
    mine?.items.map((item) => drawItem(item, context)),
  );
  draw(one("#my-standing"), score);
}

/**
 * @param {Panel} panel
 * @param {Sitter} sitter
 * @param {Record<string, boolean>} marks
 * @param {Context} context
 */
function drawRival(panel, sitter, marks, context) {
  const level = sitter.level && levelName(sitter.level);
  const state = [
    level && t("{level} bot", { level }),
    !level && !sitter.is_here && t("away"),
    panel.is_out && t("out"),
    marks["on-turn"] && t("to play"),
  ];
  return h(
    "section.rival",
    {
      key: panel.seat,
      "data-seat": panel.seat,
      is: { ...marks, out: panel.is_out },
      "aria-label": labelled([panel.name, ...state]),
    },
    h(
      "header",
      {},
      h(
        "span.who",
        {},
        token(panel.seat, panel.name, sitter.picture),
        h("bdi.name", { title: panel.name }, panel.name),
        sitterMark(sitter),
      ),
      h("span.standing", {}, standing(panel), level && h("span.level", {}, level)),
    ),
    h(
      "div.holdings",
      {},
      panel.items.map((item) => drawItem(item, context)),
    ),
  );
}

/** @param {Sitter} sitter */
export function sitterMark(sitter) {
  const state = sitter.level ? "bot" : sitter.is_here ? "here" : "away";
  return h(`span.mark.${state}`, { title: { bot: t("bot"), here: t("here"), away: t("away") }[state] });
}

/** @param {Panel} panel */
function standing(panel) {
  const note = panel.note || (panel.is_out ? t("Out") : "");
  return [
    panel.score !== null && h("b.score", { title: t("Score") }, signed(panel.score)),
    note && h("span.seat-note", {}, note),
  ];
}
