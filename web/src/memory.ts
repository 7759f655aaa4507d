// What the browser remembers between visits. Private windows may refuse, and then only this tab remembers.
type Key = "session" | "muted" | "taught" | "language";

const fallback = new Map<Key, string>();

export function recall(key: Key): string | null {
  try {
    // The tab's own comes first, so that two tabs can hold the seats of two channels.
    return sessionStorage.getItem(`okey.${key}`) ?? localStorage.getItem(`okey.${key}`);
  } catch {
    return fallback.get(key) ?? null;
  }
}

export function remember(key: Key, value: string): void {
  fallback.set(key, value);
  try {
    sessionStorage.setItem(`okey.${key}`, value);
    localStorage.setItem(`okey.${key}`, value);
  } catch {
    // The fallback has it.
  }
}
