/** A browser can be lent to someone, and handed back. Its open pages must then stop showing what they did. */

import { recall, remember } from "./stored.js";

/** Stands for whoever was borrowing the browser when this page was made, and is empty for its owner. */
const { borrower } = document.documentElement.dataset;

export const isBorrowed = Boolean(borrower);

export function reloadWhenBrowserChangesHands() {
  if (borrower === undefined) return;
  remember("borrower", borrower);
  const check = () => {
    if (recall("borrower", borrower) === borrower) return;
    document.documentElement.hidden = true;
    location.reload();
  };
  // A tab that is asleep hears of no change to the storage.
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, check);
}
