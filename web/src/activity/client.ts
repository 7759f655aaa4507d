// The Discord client around the frame, through its SDK.
import type { DiscordSDK } from "@discord/embedded-app-sdk";
import { resize } from "../net/receive";
import { toast, update } from "../state";
import { say } from "../words";
import { SECONDS, within } from "./timeout";

/** The build names it. */
declare const SDK_FILE: string;

const LANDSCAPE = 3;
const PICTURE_IN_PICTURE = 1;
const GRID = 2;

let library: typeof import("./sdk") | null = null;
let fetches = 0;
let connected: DiscordSDK | null = null;

/** Whether Discord shows the frame too small to play in. */
export let isSmall = false;

/** Each try makes a new handshake. A reload would not do: the SDK finds its host by the referrer, which that changes. */
export async function handshake(application: string): Promise<DiscordSDK> {
  if (connected) return connected;
  // A browser remembers that a module failed, so another try needs another address.
  const again = fetches++ ? `?try=${fetches}` : "";
  const address = new URL(SDK_FILE + again, import.meta.url).href;
  library ??= await within<typeof import("./sdk")>(2 * SECONDS.bot, import(address), "botIsSilent");
  const sdk = new library.DiscordSDK(application, { disableConsoleLogOverride: true });
  const ready = sdk.ready().then(() => (connected ??= sdk));
  return within(SECONDS.discord, ready, "discordIsSilent");
}

export async function askConsent(sdk: DiscordSDK): Promise<string> {
  const asked = { client_id: sdk.clientId, response_type: "code", state: "", prompt: "none" } as const;
  return (await sdk.commands.authorize({ ...asked, scope: ["identify"] })).code;
}

/** A frame may not open windows. */
function openLinksThrough(sdk: DiscordSDK): void {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>("a[href]");
    if (!link) return;
    event.preventDefault();
    const opening = sdk.commands.openExternalLink({ url: link.href });
    update({ panel: null });
    within(SECONDS.person, opening, "linkFailed").catch(() => toast(say("linkFailed")));
  });
}

async function followLayout(sdk: DiscordSDK): Promise<void> {
  const following = sdk.subscribe("ACTIVITY_LAYOUT_MODE_UPDATE", ({ layout_mode }) => {
    isSmall = layout_mode === PICTURE_IN_PICTURE || layout_mode === GRID;
    document.documentElement.classList.toggle("glancing", isSmall);
    resize();
  });
  const sideways = { lock_state: LANDSCAPE, picture_in_picture_lock_state: LANDSCAPE } as const;
  // The table fits an upright phone too, so a refusal needs no word.
  const turning = sdk.platform === "mobile" && sdk.commands.setOrientationLockState(sideways).catch(() => null);
  await Promise.all([following, turning]);
}

/** The game needs none of this, and does not wait for it. */
export function configureClient(sdk: DiscordSDK, access_token: string): void {
  openLinksThrough(sdk);
  // Discord writes the safe area into the page's style, at a time of its own.
  new MutationObserver(resize).observe(document.documentElement, { attributeFilter: ["style"] });
  const settling = sdk.commands.authenticate({ access_token }).then(() => followLayout(sdk));
  within(SECONDS.discord, settling, "playOn").catch(() => toast(say("playOn")));
}
