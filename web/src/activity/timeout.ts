// The SDK waits for ever on a host that says nothing, so every wait has an end.
import type { Word } from "../words";

export const SECONDS = { bot: 10, discord: 10, signIn: 14, person: 60 };

/** Why the frame can go no further, for now. */
export class Stuck extends Error {
  constructor(readonly word: Word) {
    super(word);
  }
}

/** Fails with a Stuck: `late` if time runs out, and `refused` if the work itself fails. */
export function within<T>(seconds: number, work: Promise<T>, late: Word, refused = late): Promise<T> {
  return new Promise((resolve, reject) => {
    const limit = setTimeout(() => reject(new Stuck(late)), seconds * 1000);
    work.then(resolve, () => reject(new Stuck(refused))).finally(() => clearTimeout(limit));
  });
}
