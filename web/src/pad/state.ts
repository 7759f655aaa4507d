// What the pad's page knows. Entries that the server has not yet taken are kept in the browser, through a reload.
import type { Bye, PadEntry, PadSheet } from "../protocol";

export interface Draft {
  number: number;
  /** Of the hand that it corrects, or 0 for a new one. */
  stamp: number;
  entry: PadEntry;
  /** The server takes a key once, however often it is sent. */
  key: string;
  problem?: string;
}

export const padId = (Number(new URLSearchParams(location.search).get("id")) >>> 0) & 0x7fffffff;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`okey.pad.${padId}.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string | null): void {
  try {
    if (value) localStorage.setItem(`okey.pad.${padId}.${name}`, value);
    else localStorage.removeItem(`okey.pad.${padId}.${name}`);
  } catch {
    // A private window may refuse, and then only this tab remembers.
  }
}

export const state = {
  link: "connecting" as "connecting" | "open" | "lost" | Bye["why"],
  sheet: null as PadSheet | null,
  unsent: JSON.parse(recall("unsent") ?? "[]") as Draft[],
  draft: null as Draft | null,
  notice: "",
  asksToFinish: false,
};

let draw = () => {};

export function setRenderer(renderer: () => void): void {
  draw = renderer;
}

export function update(changes: Partial<typeof state> = {}): void {
  Object.assign(state, changes);
  if (changes.unsent) remember("unsent", state.unsent.length ? JSON.stringify(state.unsent) : null);
  draw();
}

// Another tab of this pad must not write over what this one has kept.
addEventListener("storage", (event) => {
  if (event.key !== `okey.pad.${padId}.unsent`) return;
  state.unsent = JSON.parse(event.newValue ?? "[]");
  draw();
});

export function word(key: string, facts: Record<string, string | number> = {}): string {
  return (state.sheet?.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name] ?? ""));
}

export function nextNumber(): number {
  const waiting = state.unsent.filter((draft) => !draft.stamp).map((draft) => draft.number);
  return Math.max(state.sheet?.hands.length ?? 0, ...waiting) + 1;
}

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
