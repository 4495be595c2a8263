/** Talking to the server about this page's pad. */

import { one } from "../dom.js";

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} The reply, or an object whose `error` says what went wrong.
 */
export async function ask(method, path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(`pads/${one("#pad").dataset.pad}/sheet${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return await reply.json();
  } catch {
    return { error: "The server cannot be reached. Nothing is lost: try again in a moment." };
  }
}
