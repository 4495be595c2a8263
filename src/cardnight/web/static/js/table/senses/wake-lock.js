/** Keeping the screen on during a game, where the browser allows it. */

/** @type {WakeLockSentinel | null} */
let lock = null;
let isWanted = false;
let isAsking = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  review();
}

async function review() {
  if (isAsking) return;
  if (isWanted && !document.hidden && (!lock || lock.released)) {
    isAsking = true;
    lock = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
    isAsking = false;
  }
  if (!isWanted || document.hidden) {
    lock?.release();
    lock = null;
  }
}

// The browser drops the lock whenever the page is hidden, and Safari gives the first only just after a tap.
for (const type of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(type, review);
