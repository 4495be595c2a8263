/**
 * The token by which this browser opens a seat that it was sent a link to. Those that are stored are its
 * owner's: a borrower neither uses them nor leaves any behind.
 */

import { isBorrowed } from "../../borrowing.js";
import { recall, remember } from "../../stored.js";

export class SeatKey {
  /** @type {string | null} */
  #token;
  /** From the address. It replaces the token only once the server has taken it for this browser's own. */
  #link = location.hash.slice(1) || null;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.#token = isBorrowed ? null : recall(`token:${path}`, /** @type {string | null} */ (null));
  }

  /** For the first message of each connection. */
  get claims() {
    return { token: this.#token, link: this.#link, is_seated: "seated" in document.body.dataset };
  }

  keepLink() {
    if (this.#link === null) return;
    this.#token = this.#link;
    this.carryTo(this.path);
    this.dropLink();
  }

  /** It leaves the address bar too, which people copy to invite others. */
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
