// Exchanges Discord's consent for a session: bot/web/activity/sign_in.py is the other end.
import type { DiscordSDK } from "@discord/embedded-app-sdk";
import { receive } from "../net/receive";
import { open } from "../net/socket";
import { update } from "../state";
import { assume, recall, remember } from "../storage";
import { language, loadWords, type Word } from "../words";
import { askConsent, configureClient, handshake } from "./client";
import { SECONDS, SignInError, within } from "./timeout";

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
  | { is: "failed"; word: Word }
  | ({ is: "refused" } & TurnedAway)
  | { is: "in"; isLate: boolean };

export let stage: Stage = { is: "waiting", word: "connecting" };
let tries = 0;

function setStage(next: Stage): void {
  stage = next;
  update();
}

const fail = (fault: unknown) =>
  setStage({ is: "failed", word: fault instanceof SignInError ? fault.word : "discordIsSilent" });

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
  setStage({ is: "waiting", word: "signingIn" });
  const answer = await within(SECONDS.signIn, claim(code, sdk.instanceId), "botIsSilent");
  if ("text" in answer) return setStage({ is: "refused", ...answer });
  remember("session", answer.session);
  assume("language", answer.language);
  configureClient(sdk, answer.access_token);
  open(receive);
  setStage({ is: "in", isLate: false });
  setTimeout(() => setStage({ is: "in", isLate: true }), SECONDS.bot * 1000);
}

async function attempt(): Promise<void> {
  const mine = ++tries;
  setStage({ is: "waiting", word: "connecting" });
  await within(SECONDS.bot, loadWords(recall("language") ?? navigator.language), "botIsSilent");
  update();
  const application = await within(SECONDS.bot, fetchApplication(), "botIsSilent");
  if (!application) throw new SignInError("notSetUp");
  const sdk = await handshake(application);
  setStage({ is: "waiting", word: "askingConsent" });
  const consent = askConsent(sdk);
  let code: string;
  try {
    code = await within(SECONDS.person, consent, "discordIsSilent", "noConsent");
  } catch (fault) {
    fail(fault);
    // Someone who was only slow to agree need not ask again.
    code = await consent.catch(() => "");
    if (!code || stage.is === "in" || (mine !== tries && stage.is === "waiting")) return;
  }
  await enter(sdk, code);
}

export function signIn(): void {
  attempt().catch(fail);
}
