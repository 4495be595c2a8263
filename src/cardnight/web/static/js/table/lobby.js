/** The table before play starts: who has sat down, and how to invite the rest. */

import { all, draw, h, one } from "../dom.js";
import { sitterMark } from "./board.js";

/** @import { Snapshot } from "./types.js" */

/** @param {(message: object) => void} send */
export function wireLobby(send) {
  one("#fill").onclick = () => send({ type: "fill" });
  for (const sharer of all("[data-shares]")) {
    sharer.onclick = () => share(/** @type {HTMLInputElement} */ (one(`#${sharer.dataset.shares}`)), sharer);
  }
}

/** @param {Snapshot} snapshot */
export function drawLobby({ seats, seat, is_host: isHost }) {
  const empty = seats.filter((sitter) => !sitter.name).length;
  one("#join").hidden = seat !== null;
  one("#invite").hidden = seat === null;
  one("#fill").hidden = !isHost;
  draw(one("#waiting-for"), `Waiting for ${empty} more ${empty === 1 ? "player" : "players"}.`);
  const rows = seats.map((sitter, number) =>
    h(
      "li",
      { is: { empty: !sitter.name } },
      sitter.name ? sitterMark(sitter) : h("span.mark"),
      h("bdi.name", {}, sitter.name || "Empty seat"),
      number === seat && h("span.remark", {}, "you"),
    ),
  );
  draw(one("#sitters"), rows);
}

/**
 * @param {HTMLInputElement} link
 * @param {HTMLElement} sharer
 */
async function share(link, sharer) {
  link.select();
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ url: link.value });
    // The clipboard API is missing over plain HTTP.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
    else if (!document.execCommand("copy")) return;
    sharer.textContent = "Copied";
  } catch {
    // Sharing was called off or forbidden. The link is selected, so it can still be copied.
  }
}
