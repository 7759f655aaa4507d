// Applies the server's messages to the page's state.

import { callBack } from "../calls/call-back";
import { showable } from "../daily/shown";
import type { Arranged, Learning, Table, Welcome } from "../protocol";
import {
  adopt,
  fitToScreen,
  giveUpRoom,
  keepSorted,
  markUnsavedIfRecent,
  reconcile,
  saveNow,
  sortBy,
  startHand,
} from "../rack/arrangement";
import { state, update } from "../state";
import { recall, remember } from "../storage";
import { arrive, settled, travel } from "../table/animation";
import { askForHint } from "../table/moves";
import { announce } from "../table/notices";
import { hearRemarks } from "../table/talk";
import { signalTurn } from "../table/turn-alert";
import { loadWords } from "../words";
import { ask, page, type ServerMessage } from "./socket";

const RESULT_AFTER = 500;
const TURNS_TAUGHT = 3;

/** It comes before the table that it belongs to. */
let arranged: Arranged | null = null;
let resultShown = "";
let heardAt = 0;

export function endTutorial(): void {
  remember("taught", "yes");
  if (state.welcome?.teach) ask({ type: "taught" });
  update({ tutorial: null });
}

function welcome(frame: Welcome): void {
  const teaches = frame.may_sit && recall("taught") === null && (frame.teach || frame.is_demo);
  if (frame.settings && !state.welcome) state.settings = frame.settings;
  update({ welcome: frame, tutorial: state.welcome ? state.tutorial : teaches ? 0 : null });
  loadWords(frame.language).then(() => update());
  markUnsavedIfRecent(heardAt);
}

async function showResult(table: Table): Promise<void> {
  const { scores } = state;
  const isOver = table.stage === "closed" || table.felt?.is_over;
  const key = `${table.id} ${scores?.sheet.length} ${table.stage}`;
  if (!isOver || table.fixture?.is_sealed || scores?.table !== table.id || key === resultShown) return;
  if (!scores.result && !scores.closing?.placings.length) return;
  resultShown = key;
  await settled();
  setTimeout(() => {
    const isStillOver = state.table?.felt?.is_over !== false;
    if (isStillOver && state.link === "open" && state.panel?.kind !== "review")
      update({ panel: { kind: "result", scores } });
  }, RESULT_AFTER);
}

function closeWhatIsStale(before: Table | null | undefined, table: Table, isNewHand: boolean): void {
  const { panel } = state;
  if (before?.move !== table.move) state.hint = null;
  if (panel?.kind === "question" && (isNewHand || before?.move !== table.move)) {
    panel.answer(false);
    state.panel = null;
  }
  const hasSeat = !table.standing?.why;
  const isElsewhere = before?.id !== table.id || table.stage === "closed";
  if (panel?.kind === "ways" && (hasSeat || isElsewhere)) state.panel = null;
  if (panel?.kind === "options" && (!hasSeat || isElsewhere || before?.stage !== table.stage)) state.panel = null;
  const isLinkSpent = before?.standing?.guests.length !== table.standing?.guests.length || table.stage !== "lobby";
  if (panel?.kind === "guest" && (isLinkSpent || isElsewhere)) state.panel = null;
  const isOldResult = panel?.kind === "result" && panel.scores.table !== table.id;
  const isBetweenHands = isOldResult || panel?.kind === "rules" || panel?.kind === "cut";
  if (isBetweenHands && isNewHand && table.stage === "playing") state.panel = null;
}

function seeTable(table: Table): void {
  const before = state.table;
  const isNewHand = before?.id !== table.id || before.felt?.number !== table.felt?.number;
  state.table = table;
  state.clockEnds = table.seconds_left === null ? null : performance.now() + table.seconds_left * 1000;
  closeWhatIsStale(before, table, isNewHand);
  if (isNewHand) startHand();
  else if (before) travel(before, table);
  const arrived = reconcile(table.rack?.tiles ?? []);
  if (state.learning) saveNow(); // Or a tile that has just been dropped would keep the lesson from sorting the rack.
  if (arranged?.table === table.id && arranged.hand === table.felt?.number) adopt(arranged);
  arranged = null;
  giveUpRoom();
  announce(before, table, isNewHand);
  hearRemarks(table);
  saveNow();
  if (state.tutorial !== null && !state.learning && before?.rack?.phase === "discard" && table.rack?.phase === "wait") {
    if (++state.tutorial > TURNS_TAUGHT) endTutorial();
  }
  update();
  arrive(arrived);
  if (!isNewHand && (table.rack?.tiles.length ?? 0) > (before?.rack?.tiles.length ?? 0)) keepSorted();
  signalTurn();
  showResult(table);
  if (page === "coached") coach(table, before?.id !== table.id || before.move !== table.move);
}

/** The coach takes the place of the tutorial, and speaks unasked. */
function coach({ rack }: Table, hasMoved: boolean): void {
  if (state.tutorial !== null) endTutorial();
  if (!hasMoved || (rack?.phase !== "draw" && rack?.phase !== "discard")) return;
  sortBy("melds", () => !state.held.length && !state.parked.size);
  askForHint();
}

function seeLearning(learning: Learning): void {
  state.learning = learning;
  if (learning.position) seeTable(learning.position.table);
  else update({ table: null });
}

export function receive(frame: ServerMessage): void {
  if (frame.type === "welcome") welcome(frame);
  else if (frame.type === "table") seeTable(frame);
  else if (frame.type === "daily") seeTable(showable(frame));
  else if (frame.type === "learn") seeLearning(frame);
  else if (frame.type === "call back") callBack(frame);
  else if (frame.type === "no table") update({ table: null });
  else if (frame.type === "scores") state.scores = frame;
  else if (frame.type === "arranged") arranged = frame;
  heardAt = performance.now();
}

export function resize(): void {
  fitToScreen();
  update();
}
