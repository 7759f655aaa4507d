// The SDK waits for ever on a host that says nothing, so every wait has a timeout.
import type { Word } from "../words";

export const SECONDS = { bot: 10, discord: 10, signIn: 14, person: 60 };

/** Why signing in has failed. It can be tried again. */
export class SignInError extends Error {
  constructor(readonly word: Word) {
    super(word);
  }
}

/** Fails with a SignInError: `late` if time runs out, and `refused` if the work itself fails. */
export function within<T>(seconds: number, work: Promise<T>, late: Word, refused = late): Promise<T> {
  return new Promise((resolve, reject) => {
    const limit = setTimeout(() => reject(new SignInError(late)), seconds * 1000);
    work.then(resolve, () => reject(new SignInError(refused))).finally(() => clearTimeout(limit));
  });
}
