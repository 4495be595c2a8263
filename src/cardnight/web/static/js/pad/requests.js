/** Talking to the server about this page's pad. */

import { one } from "../dom.js";
import { sendJson } from "../server.js";
import { t } from "../words.js";

const PATIENCE = 15_000;
const NO_ANSWER = { error: t("The server has not answered. It is safe to try again.") };

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} The reply, or an object whose `error` says what went wrong.
 */
export function ask(method, path, body) {
  const answered = sendJson(method, `pads/${one("#pad").dataset.pad}/sheet${path}`, body)
    .then((reply) => reply.json())
    .catch(() => NO_ANSWER);
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE, NO_ANSWER))]);
}

/** Writes to one hand. It overwrites only revisions that this phone has seen or has itself sent. */
export class Writer {
  /**
   * @param {number} hand
   * @param {string} revision
   */
  constructor(hand, revision) {
    this.hand = hand;
    this.seen = [revision];
  }

  /**
   * @param {string} method
   * @param {string} action
   * @param {object} [body]
   */
  send(method, action, body) {
    const revision = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const seen = [...this.seen];
    this.seen.push(revision);
    return ask(method, `/${this.hand}${action}`, { revision, seen, ...body });
  }
}
