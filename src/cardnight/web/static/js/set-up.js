/** The set-up form shows only the seats that will be at the table. */

import { all, one } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (one("main form"));

function showSeats() {
  const chosen = new FormData(form);
  for (const row of all("[data-seat]")) {
    const isShared = chosen.get(`seat-${row.dataset.seat}`) === "here";
    row.hidden = Number(row.dataset.seat) >= Number(chosen.get("players") ?? Infinity);
    one("[data-when-here]", row).hidden = !isShared;
    one("[data-when-here] input", row).toggleAttribute("required", isShared && !row.hidden);
  }
}

form.addEventListener("change", showSeats);
addEventListener("pageshow", showSeats);
showSeats();
