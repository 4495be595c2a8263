/** The table: the seats round it, what lies in the middle, and the viewer's own cards. */

import { draw, one } from "../../dom.js";
import { drawRound } from "../fitting/seating.js";
import { drawItem } from "./items.js";
import { drawSeat } from "./seats.js";

/**
 * @import { Context } from "./items.js"
 * @import { Item } from "../../wire.js"
 */

/** What felt.css arranges the table by. Were it to ask with :has(), every move would restyle every pip. */
const FEATURES = {
  hand: ".hand",
  grid: ".grid",
  cascade: ".cascade",
  tray: ".tray",
  melds: ".meld, .shelf.aimable",
  far: "#far > *",
  near: "#near > *",
};

/** @param {Context} context */
export function drawBoard(context) {
  const { scene } = context;
  const [board, { panels }] = [one("#board"), scene];
  const isAlone = panels.length === 1;
  const nearest = panels[context.nearest];
  const others = [...panels.slice(nearest.seat + 1), ...panels.slice(0, nearest.seat)];
  const isMine = scene.seat !== null;
  /** @param {Item[]} items */
  const drawn = (items) => items.map((item) => drawItem(item, context));

  board.dataset.company = isAlone ? "none" : others.length > 5 ? "crowd" : "few";
  board.dataset.direction = scene.direction;
  board.classList.toggle("your-turn", scene.your_turn);
  board.classList.toggle("watching", !isMine);
  drawRound(others.map((panel) => drawSeat(panel, drawn(panel.items), context)));
  draw(one("#bottom"), !isMine && !isAlone && drawSeat(nearest, drawn(nearest.items), context));
  draw(one("#me"), isMine && !isAlone && drawSeat(nearest, [], context));
  draw(one("#mine"), (isMine || isAlone) && drawn(nearest.items));
  const [far, middle, near] = betweenShelves(scene.middle);
  draw(one("#far"), drawn(far));
  draw(one("#middle"), drawn(middle));
  draw(one("#near"), drawn(near));
  for (const [name, selector] of Object.entries(FEATURES))
    one("#felt").classList.toggle(`with-${name}`, one("#felt").querySelector(selector) !== null);
}

/**
 * Shelves at either end run the table's whole width, and the seats flank what lies between them.
 * @param {Item[]} items
 */
function betweenShelves(items) {
  const loose = items.filter((item) => item.shape !== "shelf");
  if (!loose.length) return [[], items, []];
  const [first, last] = [items.indexOf(loose[0]), items.indexOf(loose[loose.length - 1])];
  return [items.slice(0, first), items.slice(first, last + 1), items.slice(last + 1)];
}
