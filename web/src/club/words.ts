// The club's own words. The table's are loaded too, for its tiles and a few buttons.
import type { Protocol } from "../protocol";
import { loadWords } from "../words";

type Word = Protocol["club_word"];

let words: Partial<Record<Word, string>> = {};
let loaded = "";

export function tell(word: Word, facts: Record<string, string | number> = {}): string {
  return (words[word] ?? "").replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name] ?? ""));
}

export async function loadClubWords(preferred: string): Promise<void> {
  const code = preferred.slice(0, 2);
  if (code === loaded) return;
  [words] = await Promise.all([fetch(`club/words/${code}`).then((answer) => answer.json()), loadWords(code)]);
  loaded = code;
}
