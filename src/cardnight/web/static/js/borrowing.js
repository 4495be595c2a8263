/** A browser can be lent to someone, and handed back. Its open pages then reload, to hide the last user's. */

import { recall, remember } from "./stored.js";

/** An id for whoever was borrowing the browser when this page was made. It is empty for the owner. */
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
