// The browser's Back closes a panel. Each panel shares one entry of the history, which is added when it is missing.
import { isInIframe } from "../activity/iframe";

/** Returns what undoes it. In Discord's frame the history is Discord's own, and is left alone. */
export function onBack(close: () => void): () => void {
  if (isInIframe) return () => {};
  if (history.state !== "panel") history.pushState("panel", "");
  addEventListener("popstate", close);
  return () => removeEventListener("popstate", close);
}
