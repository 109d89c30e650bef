// Keeps the screen from dimming while somebody thinks, or while a room watches a projector.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function update() {
  if (wanted && !document.hidden) {
    // Plain HTTP has no wake lock, and a phone that is low on battery refuses one.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/**
 * Say whether the screen should stay on. A page may call this every time it is drawn.
 * @param {boolean} awake
 */
export function stayAwake(awake) {
  wanted = awake;
  // The browser drops the lock when the page is hidden, so it is asked for again on return.
  document.addEventListener("visibilitychange", update);
  update();
}
