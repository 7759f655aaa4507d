// Keeps a phone's screen on during a match, since waiting for a turn involves no touch.

let lock: Promise<WakeLockSentinel | null> | null = null;

/** The browser lets the lock go when the page is hidden, so call this again when it is visible. */
export function keepAwake(isWanted: boolean): void {
  if (isWanted && !document.hidden) {
    // It is refused on a low battery, and in Discord's frame.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}
