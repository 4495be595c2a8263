/** Opening and closing the sheets that slide over the table. */

import { all, one } from "../../dom.js";

/** @param {string} name */
export function sheet(name) {
  return /** @type {HTMLDialogElement} */ (one(`#${name}-sheet`));
}

export function wireSheets() {
  for (const opener of all("[data-opens]"))
    opener.onclick = () => sheet(opener.dataset.opens ?? "").showModal();
  for (const dialog of /** @type {HTMLDialogElement[]} */ (all("dialog"))) {
    dialog.addEventListener("click", ({ target }) => {
      const isBackdrop = target === dialog && dialog.id !== "result-sheet";
      if (isBackdrop || (target instanceof Element && target.closest("[data-closes]"))) dialog.close();
    });
  }
}
