// The page's words, which the server takes from the bot's catalogues.
import type { Protocol, Speak } from "./protocol";

export type Word = Protocol["word"];

/** The type comes from the server's list, so a language that is missing here does not compile. */
export const LANGUAGES: Record<Exclude<Speak["language"], "auto">, string> = {
  en: "English",
  tr: "Türkçe",
  de: "Deutsch",
  nl: "Nederlands",
  fr: "Français",
  ja: "日本語",
};

let words: Partial<Record<Word, string>> = {};
let loaded = "";

export function say(word: Word, facts: Record<string, string | number> = {}): string {
  return (words[word] ?? "").replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name] ?? ""));
}

/** A name inside a sentence, isolated so that right-to-left letters do not turn their neighbours. */
export const bidiIsolated = (name: string): string => `\u2068${name}\u2069`;

export const language = (): string => loaded;

export async function loadWords(preferred: string): Promise<void> {
  const code = preferred.slice(0, 2) in LANGUAGES ? preferred.slice(0, 2) : "en";
  if (code === loaded) return;
  words = await (await fetch(`words-${code}.json`)).json();
  loaded = document.documentElement.lang = code;
}
