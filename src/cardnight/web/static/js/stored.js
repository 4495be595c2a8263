/** What this browser remembers. Where storage is forbidden or full, it lasts for the page. */

/** @type {Map<string, unknown>} */
const fallback = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  if (fallback.has(name)) return /** @type {T} */ (fallback.get(name));
  try {
    return JSON.parse(localStorage.getItem(`cardnight:${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`cardnight:${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
