/** Applying what has changed to the last snapshot. `web/live/patches.py` describes the forms of a patch. */

/**
 * The old value is left as it was.
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (!Array.isArray(patch)) {
    const copy = Array.isArray(old) ? [...old] : { ...old };
    for (const [key, inner] of Object.entries(patch)) copy[key] = patched(old[key], inner);
    return copy;
  }
  if (patch.length === 1) return patch[0];
  const [skipped, kept, added, tail] = patch;
  return [...old.slice(skipped, skipped + kept), ...added, ...old.slice(old.length - tail)];
}
