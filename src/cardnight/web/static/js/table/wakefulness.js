/** Keeping the screen on during a game, where the browser allows it. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isWanted));
