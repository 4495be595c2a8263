/** Talking to the server about this page's pad. */

import { one } from "../dom.js";
import { sendJson } from "../server.js";

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} The reply, or an object whose `error` says what went wrong.
 */
export async function ask(method, path, body) {
  try {
    const reply = await sendJson(method, `pads/${one("#pad").dataset.pad}/sheet${path}`, body);
    return await reply.json();
  } catch {
    return { error: "The server cannot be reached. Nothing is lost: try again in a moment." };
  }
}
