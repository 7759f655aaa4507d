// What the browser remembers between visits. Private windows may refuse, and then only this tab remembers.
import { isInIframe } from "./activity/iframe";

type Key = "session" | "settings" | "taught" | "language" | "notifications offered";

const fallback = new Map<Key, string>();

/** Discord's frame has one storage for all channels and accounts, so its session stays out of that. */
const isStored = (key: Key) => !(isInIframe && key === "session");

export function recall(key: Key): string | null {
  const held = fallback.get(key) ?? null;
  if (!isStored(key)) return held;
  try {
    // The tab's own comes first, so that two tabs can hold the seats of two channels.
    return sessionStorage.getItem(`okey.${key}`) ?? localStorage.getItem(`okey.${key}`) ?? held;
  } catch {
    return held;
  }
}

/** For this visit, unless the browser remembers otherwise. */
export function assume(key: Key, value: string): void {
  fallback.set(key, value);
}

export function remember(key: Key, value: string): void {
  assume(key, value);
  if (!isStored(key)) return;
  try {
    sessionStorage.setItem(`okey.${key}`, value);
    localStorage.setItem(`okey.${key}`, value);
  } catch {
    // The fallback has it.
  }
}
