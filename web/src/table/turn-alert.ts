// Making sure that a player notices their turn, even in another tab.

import { notify } from "../calls/notification";
import { state } from "../state";
import { chime } from "../ui/sound";
import { keepAwake } from "../ui/wake-lock";
import { say } from "../words";

const TITLE = document.title;
let blinking = 0;
let wasMyTurn = false;

export function signalTurn(): void {
  const phase = state.table?.rack?.phase;
  const isMyTurn = (phase === "draw" || phase === "discard") && !state.table?.daily;
  if (isMyTurn && !wasMyTurn) chime();
  wasMyTurn = isMyTurn;
  // A turn without a clock, as at a solo table, can wait.
  notify("turn", isMyTurn && state.table?.seconds_left != null ? say("yourTurn") : null);
  keepAwake(state.table?.stage === "playing" && !state.table.paused && !state.table.daily);
  clearInterval(blinking);
  document.title = TITLE;
  if (!isMyTurn || !document.hidden) return;
  const blink = () => {
    document.title = `${document.title.startsWith("🔔") ? "▶️" : "🔔"} ${say("yourTurn")}`;
  };
  blink();
  blinking = setInterval(blink, 1000);
}

document.addEventListener("visibilitychange", signalTurn);
