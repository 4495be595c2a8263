/** The ways in which a page reaches its server. Addresses are relative, so any sub-path will do. */

import { DEFAULTS } from "./wire.js";

/**
 * One of the server's own pages, or null if it cannot be had just now.
 * @param {string} address
 */
export async function fetchPage(address) {
  const reply = await fetch(address).catch(() => null);
  return reply?.ok ? new DOMParser().parseFromString(await reply.text(), "text/html") : null;
}

/**
 * @param {string} method
 * @param {string} address
 * @param {object} [body]
 */
export function sendJson(method, address, body) {
  return fetch(address, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

/** @param {string} address */
export function socketUrl(address) {
  return new URL(address, document.baseURI.replace(/^http/, "ws"));
}

/**
 * A copy of what the server sent, with the defaults that it leaves out of faces and offers to save space.
 * @param {unknown} sent
 */
export function withDefaults(sent) {
  return JSON.parse(JSON.stringify(sent), (key, value) => {
    if (key === "faces") return value.map((/** @type {object} */ face) => ({ ...DEFAULTS.Face, ...face }));
    if (key === "offers") return value.map((/** @type {object} */ each) => ({ ...DEFAULTS.Offer, ...each }));
    return key === "offer" && value ? { ...DEFAULTS.Offer, ...value } : value;
  });
}
