/** What a result shows: everyone on one screen with the winner first, and below them the details. */

import { draw, h, one } from "../../dom.js";
import { signed, t } from "../../words.js";
import { faces, tallies } from "./tallies.js";

/**
 * @import { Child } from "../../dom.js"
 * @import { ResultColumn, ResultSheet, Snapshot } from "../../wire.js"
 * @import { Scored } from "./tallies.js"
 */

const LINES_BEFORE_RESULT = 2;
const MOST_IN_ONE_COLUMN = 6;

/**
 * @param {Snapshot} snapshot
 * @param {Child[]} buttons
 */
export function drawResult({ scene, seats, scores }, buttons) {
  if (!scene?.result || !scores) return;
  const { result, log } = scene;
  const table = { scene, seats, scores };
  const at = log.lastIndexOf(result.headline);
  const lastPlays = log.slice(Math.max(at - LINES_BEFORE_RESULT, 0), Math.max(at, 0)).join(" ");
  const order = scores.ranking.flatMap((column) => scores.sides[column]);
  /** @param {ResultColumn} column */
  const place = (column) => order.indexOf(column.seats[0]);
  const columns = [...result.columns].sort((a, b) => place(a) - place(b));
  draw(one("#result-title"), scene.is_over ? scene.prompt : result.headline);
  draw(
    one("#result"),
    scene.is_over && h("p.headline", {}, result.headline),
    seats.length > 1 && ranking(table, result),
    lastPlays && h("p.last-plays", {}, lastPlays),
    columns.some(saysMoreThanItsScore) && tallies(table, columns),
  );
  draw(one("#result-buttons"), buttons);
}

/** @param {ResultColumn} column */
function saysMoreThanItsScore({ lines, score }) {
  return (
    lines.length > 1 || lines.some((line) => line.cards.length || score === null || line.points !== score)
  );
}

/**
 * @param {Scored} table
 * @param {ResultSheet} result
 */
function ranking(table, result) {
  const { scene, scores } = table;
  const { sides, totals } = scores;
  const made = scores.rows.find((row) => row.result === result.number)?.points ?? [];
  const isTheWholeScore = scene.is_over && made.every((points, at) => (points ?? 0) === totals[at]);
  const places = scores.ranking.map((column) => {
    const [side, points] = [sides[column], isTheWholeScore ? null : made[column]];
    const panel = scene.panels[side[0]];
    const hasWon = scene.winners.includes(panel.seat);
    const note = hasWon ? t("Winner") : panel.is_out ? t("Out") : scene.is_over ? "" : panel.note;
    return h(
      "li",
      { key: column, is: { won: hasWon, out: panel.is_out, mine: side.includes(scene.seat ?? -1) } },
      faces(table, side),
      h(
        "div.names",
        {},
        side.map((seat) => h("bdi.who-is", {}, scene.panels[seat].name)),
      ),
      typeof points === "number" && h("span.made", {}, `${points < 0 ? "" : "+"}${signed(points)}`),
      totals.length
        ? [h("span.unseen", {}, t("Total")), h("b", {}, signed(totals[column]))]
        : note && h("span.made", {}, note),
    );
  });
  const is = { crowded: sides.length > MOST_IN_ONE_COLUMN, shared: scene.winners.length > sides[0].length };
  return h("ol.ranking", { is }, places);
}
