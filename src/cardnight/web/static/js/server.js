/** The ways in which a page reaches its server. Addresses are relative, so any sub-path will do. */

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
