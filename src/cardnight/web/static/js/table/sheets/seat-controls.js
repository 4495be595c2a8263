/** What can be done for another seat: a stand-in, a new link, a head start or a bot's level. */

import { button, draw, h, one } from "../../dom.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { levelPicker } from "./levels.js";
import { sheet } from "./sheets.js";

/** @import { SeatLink, Sitter, Snapshot } from "../../wire.js" */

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
  one("#seat-qr").replaceChildren(new DOMParser().parseFromString(qr, "image/svg+xml").documentElement);
  sheet("link").showModal();
}
