// From an empty frame to a session of our own: bot/web/activity/sign_in.py is the other end.
import type { DiscordSDK } from "@discord/embedded-app-sdk";
import { receive } from "../net/receive";
import { open } from "../net/socket";
import { update } from "../state";
import { assume, recall, remember } from "../storage";
import { language, loadWords, type Word } from "../words";
import { askConsent, greet, settleIn } from "./client";
import { SECONDS, Stuck, within } from "./timeout";

interface Admitted {
  session: string;
  access_token: string;
  language: string;
}

interface TurnedAway {
  text: string;
  link_may_work: boolean;
}

export type Stage =
  | { is: "waiting"; word: Word }
  | { is: "stuck"; word: Word }
  | ({ is: "refused" } & TurnedAway)
  | { is: "in"; isLate: boolean };

export let stage: Stage = { is: "waiting", word: "connecting" };
let tries = 0;

function reach(next: Stage): void {
  stage = next;
  update();
}

const stick = (fault: unknown) => reach({ is: "stuck", word: fault instanceof Stuck ? fault.word : "discordIsSilent" });

/** Null if the host has set no client secret. */
async function fetchApplication(): Promise<string | null> {
  const answer = await fetch("activity");
  return answer.status === 404 ? null : (await answer.json()).application;
}

async function claim(code: string, instance: string): Promise<Admitted | TurnedAway> {
  const body = JSON.stringify({ code, instance, language: language() });
  const answer = await fetch("activity", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.json();
}

async function enter(sdk: DiscordSDK, code: string): Promise<void> {
  reach({ is: "waiting", word: "signingIn" });
  const answer = await within(SECONDS.signIn, claim(code, sdk.instanceId), "botIsSilent");
  if ("text" in answer) return reach({ is: "refused", ...answer });
  remember("session", answer.session);
  assume("language", answer.language);
  settleIn(sdk, answer.access_token);
  open(receive);
  reach({ is: "in", isLate: false });
  setTimeout(() => reach({ is: "in", isLate: true }), SECONDS.bot * 1000);
}

async function attempt(): Promise<void> {
  const mine = ++tries;
  reach({ is: "waiting", word: "connecting" });
  await within(SECONDS.bot, loadWords(recall("language") ?? navigator.language), "botIsSilent");
  update();
  const application = await within(SECONDS.bot, fetchApplication(), "botIsSilent");
  if (!application) throw new Stuck("notSetUp");
  const sdk = await greet(application);
  reach({ is: "waiting", word: "askingConsent" });
  const consent = askConsent(sdk);
  let code: string;
  try {
    code = await within(SECONDS.person, consent, "discordIsSilent", "noConsent");
  } catch (fault) {
    stick(fault);
    // Someone who was only slow to agree need not ask again.
    code = await consent.catch(() => "");
    if (!code || stage.is === "in" || (mine !== tries && stage.is === "waiting")) return;
  }
  await enter(sdk, code);
}

export function signIn(): void {
  attempt().catch(stick);
}
