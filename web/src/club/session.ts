// This device's sessions, one for each server, and the requests that carry them.
import type { Protocol } from "../protocol";
import { here, ROOT, urlOf } from "./address";

export type Answer = Protocol["club"];

const [SESSIONS, SIGNING_IN] = ["okey.club", "okey.signing in"];
const PATIENCE = 30_000;

/** The one that was last used comes last. Where the browser stores nothing, they last as long as the tab. */
let sessions: [server: string, token: string][] = [];

function stored(): typeof sessions {
  try {
    sessions = JSON.parse(localStorage.getItem(SESSIONS) ?? JSON.stringify(sessions));
  } catch {
    // The tab's own copy serves.
  }
  return sessions;
}

function keep(server: string, token: string | null): void {
  sessions = stored().filter(([other]) => other !== server);
  if (token) sessions.push([server, token]);
  try {
    localStorage.setItem(SESSIONS, JSON.stringify(sessions));
  } catch {
    // As above.
  }
}

const tokenOf = (server: string) => stored().find(([other]) => other === server)?.[1];

async function post(path: string, body: object): Promise<Answer> {
  const answer = await fetch(`${ROOT}api/${path}`, {
    method: "POST",
    body: JSON.stringify({ language: navigator.language, ...body }),
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (answer.status === 404) return { type: "refusal", why: "not found", text: "", sign_in: null };
  return answer.json();
}

export function ask(path: string): Promise<Answer> {
  const { server } = here();
  return server ? post(`${server}/${path}`, { session: tokenOf(server) }) : post("sign-in", {});
}

export async function signOut(): Promise<void> {
  await ask("sign-out").catch(() => null);
  keep(here().server, null);
}

/** Discord sends `state` back, which shows that this tab began the sign-in. */
export function signInAt(address: string): void {
  const state = crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(SIGNING_IN, JSON.stringify({ state, ...here() }));
  location.assign(`${address}&state=${state}`);
}

async function takeUp(server: string, proof: object): Promise<Answer | null> {
  const answer = await post(server ? `${server}/sign-in` : "sign-in", proof);
  if (answer.type !== "sessions") return answer;
  for (const session of answer.sessions) keep(session.server, session.token);
  return null;
}

/** Takes up a link or Discord's code, and clears it from the address. Returns the refusal, if there is one to show. */
export async function arrive(): Promise<Answer | null> {
  const [query, link, { server }] = [new URLSearchParams(location.search), location.hash.slice(1), here()];
  let refusal: Answer | null = null;
  if (server && link) {
    refusal = await takeUp(server, { link: link.slice(0, 100) });
    history.replaceState(null, "", location.pathname + location.search);
    if (tokenOf(server)) return null;
  } else if (!server && query.has("state")) {
    const began = JSON.parse(sessionStorage.getItem(SIGNING_IN) ?? "{}");
    const isOurs = began.state === query.get("state");
    if (isOurs && query.has("code")) refusal = await takeUp(began.server, { code: query.get("code") });
    sessionStorage.removeItem(SIGNING_IN);
    history.replaceState(null, "", isOurs && began.server ? urlOf(began.path, began.server) : ROOT);
  }
  const last = stored().at(-1);
  if (!here().server && last && !refusal) history.replaceState(null, "", urlOf("", last[0]));
  return refusal;
}
