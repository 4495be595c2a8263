/** What can be done for another seat: a stand-in, a new link, a head start or a bot's level. */

import { button, draw, h, one } from "../../dom.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { levelPicker } from "./levels.js";
import { sheet } from "./sheets.js";

/** @import { SeatLink, Sitter, Snapshot } from "../../wire.js" */

const QR_MARGIN = 3;

/**
 * @param {Snapshot} snapshot
 * @param {number} seat
 */
export function seatButtons({ seats, my_seats: mine, is_host: isHost, scene }, seat) {
  const sitter = seats[seat];
  if (!sitter.is_person) return isHost && sitter.level ? [levelPicker(sitter, seat)] : [];
  if (!mine.length || scene?.is_over) return [];
  /** @param {"stand-in" | "reissue"} type */
  const asks = (type) => () => {
    send({ type, seat });
    sheet("scores").close();
  };
  return [
    !sitter.is_here && !sitter.level && button(t("Let a bot play"), asks("stand-in")),
    !sitter.is_here && isHost && button(t("New link"), asks("reissue")),
    isHost && headStartButton(sitter, seat),
  ].filter(Boolean);
}

/**
 * The host's button for a seat's head start in a race. Each tap gives the next longer one, then none.
 * @param {Sitter} sitter
 * @param {number} seat
 */
export function headStartButton({ is_person: isPerson, head_start: seconds }, seat) {
  if (!isPerson || !("race" in document.body.dataset)) return null;
  const onclick = () => send({ type: "head-start", seat });
  return h(
    "button",
    { key: "start", onclick },
    seconds ? t("Head start: {seconds} s", { seconds }) : t("Head start"),
  );
}

/** @param {SeatLink} link */
export function showSeatLink({ names, url, qr }) {
  const words =
    names.length > 1
      ? t("Send this to {names:and}, and to nobody else: it opens their seats, on one device.", { names })
      : t("Send this to {names:and}, and to nobody else: it opens their seat.", { names });
  draw(one("#link-for"), words);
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
