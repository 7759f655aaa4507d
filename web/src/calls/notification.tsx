// The browser's own notifications, for a player whose tab is hidden.

import { isInIframe } from "../activity/iframe";
import { recall, remember } from "../storage";
import { say } from "../words";
import { showBanner } from "./banner";

const shown = new Map<string, Notification>();
let hasMissedOne = false;

const permission = () => ("Notification" in window && !isInIframe ? Notification.permission : "denied");

/** Each kind shows once, until it is taken away with null. It never says more than its text, such as a tile. */
export function notify(kind: string, text: string | null): void {
  if (text === null || !document.hidden) {
    shown.get(kind)?.close();
    shown.delete(kind);
    return;
  }
  hasMissedOne ||= permission() === "default";
  if (shown.has(kind) || permission() !== "granted") return;
  try {
    const notification = new Notification(text, { tag: kind });
    notification.onclick = () => focus();
    shown.set(kind, notification);
  } catch {
    // Android's browsers have the constructor, but refuse it.
  }
}

/** Once for each browser, and only to someone who could have used it. */
function offer(): void {
  if (document.hidden || !hasMissedOne || recall("notifications offered")) return;
  remember("notifications offered", "yes");
  const ask = () => {
    showBanner("notify", null);
    Notification.requestPermission();
  };
  showBanner(
    "notify",
    <button type="button" class="press" onClick={ask}>
      {say("notifyMe")}
    </button>,
  );
}

document.addEventListener("visibilitychange", offer);
