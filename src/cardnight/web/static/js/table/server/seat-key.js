/**
 * The token by which this browser opens a seat that it was sent a link to. Those that are stored are its
 * owner's: a borrower neither uses them nor leaves any behind.
 */

import { isBorrowed } from "../../borrowing.js";
import { recall, remember } from "../../stored.js";

export class SeatKey {
  /** @type {string | null} */
  #token;
  /** The token in the address. It replaces the stored one only once the server has accepted it. */
  #link = location.hash.slice(1) || null;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.#token = isBorrowed ? null : recall(`token:${path}`, /** @type {string | null} */ (null));
  }

  /** What the hello message says about this browser's seat. */
  get claims() {
    return { token: this.#token, link: this.#link, is_seated: "seated" in document.body.dataset };
  }

  keepLink() {
    if (this.#link === null) return;
    this.#token = this.#link;
    this.carryTo(this.path);
    this.dropLink();
  }

  /** Forget the link's token, and take it out of the address bar, which people copy to invite others. */
  dropLink() {
    this.#link = null;
    history.replaceState(null, "", location.pathname);
  }

  /** @param {string} path A table that has the same seats. */
  carryTo(path) {
    if (!isBorrowed) remember(`token:${path}`, this.#token);
  }

  forget() {
    this.dropLink();
    this.#token = null;
    this.carryTo(this.path);
  }
}
