/** What can be done for another seat: a stand-in, a new link, a head start or a bot's level. */

import { draw, h, one } from "../dom.js";
import { button } from "./actions.js";
import { levelPicker } from "./levels.js";
import { sheet } from "./sheets.js";

/** @import { Send, Sitter, Snapshot } from "./types.js" */

const QR_MARGIN = 3;

/**
 * @param {Snapshot} snapshot
 * @param {number} seat
 * @param {Send} send
 */
export function seatButtons({ seats, my_seats: mine, is_host: isHost, scene }, seat, send) {
  const sitter = seats[seat];
  if (!sitter.is_person) return isHost && sitter.level ? [levelPicker(sitter, seat, send)] : [];
  if (!mine.length || scene?.is_over) return [];
  /** @param {string} type */
  const asks = (type) => () => {
    send({ type, seat });
    sheet("scores").close();
  };
  return [
    !sitter.is_here && !sitter.is_bot && button("Let a bot play", asks("stand-in")),
    !sitter.is_here && isHost && button("New link", asks("reissue")),
    isHost && headStartButton(sitter, seat, send),
  ].filter(Boolean);
}

/**
 * Each tap gives the next longer one, and then none again.
 * @param {Sitter} sitter
 * @param {number} seat
 * @param {Send} send
 */
export function headStartButton({ is_person: isPerson, head_start: seconds }, seat, send) {
  if (!isPerson || !("race" in document.body.dataset)) return null;
  const onclick = () => send({ type: "head-start", seat });
  return h("button", { key: "start", onclick }, seconds ? `Head start: ${seconds} s` : "Head start");
}

/** @param {{names: string[], url: string, qr: string[]}} link */
export function showSeatLink({ names, url, qr }) {
  const opens = names.length > 1 ? "their seats, on one device" : "their seat";
  draw(one("#link-for"), `Send this to ${names.join(" and ")}, and to nobody else: it opens ${opens}.`);
  /** @type {HTMLInputElement} */ (one("#seat-link")).value = url;
  const canvas = /** @type {HTMLCanvasElement} */ (one("#seat-qr"));
  canvas.width = canvas.height = qr.length + 2 * QR_MARGIN;
  const pen = canvas.getContext("2d");
  for (const [y, row] of qr.entries()) {
    for (const [x, dot] of [...row].entries())
      if (dot === "1") pen?.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1);
  }
  sheet("link").showModal();
}
