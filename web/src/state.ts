// The page's one state. Change it with `update`, which draws it again.

import type {
  Bye,
  DailyRack,
  Hint,
  Learning,
  Remark,
  Review,
  Scores,
  Settings,
  Step,
  Table,
  Welcome,
} from "./protocol";
import { type Geometry, measure } from "./rack/geometry";
import type { Piece, Slots } from "./rack/slots";
import { recalledSettings } from "./settings";

export type ShownTable = Table & { daily?: DailyRack };

export type Panel =
  | { kind: "menu" | "sheet" | "piles" | "rules" | "cut" | "leave" | "help" | "ways" | "options" | "settings" | "talk" }
  | { kind: "guest"; url: string }
  | { kind: "question"; text: string; tiles: string[]; answer: (isSure: boolean) => void }
  | { kind: "result"; scores: Scores }
  | { kind: "review"; scores: Scores; hand: number; review: Review | null; step: Step | null };

/** A place outside the slots, from the rack's corner. */
export interface Spot {
  x: number;
  y: number;
  scale: number;
}

export interface State {
  link: "connecting" | "open" | "lost" | "no link" | "name wanted" | Bye["why"];
  /** Why a guest's name was not taken. */
  nameProblem: string | null;
  welcome: Welcome | null;
  /** Undefined until the server has said whether there is one. */
  table: ShownTable | null | undefined;
  scores: Scores | null;
  /** When the present wait ends, by performance.now(). */
  clockEnds: number | null;
  geometry: Geometry;
  slots: Slots;
  /** The rack before each change of its arrangement, the latest last. */
  undo: Slots[];
  /** The rack as it would be if what is being dragged were let go. */
  preview: Slots | null;
  held: number[];
  selected: number[];
  focus: number | null;
  /** A piece that is being drawn or taken, and is not in the server's rack yet. */
  incoming: Piece | null;
  /** Pieces that lie off the rack, waiting for the server's answer. */
  parked: Map<number, Spot>;
  isMoving: boolean;
  /** By seat, what a pile still shows while a tile is on its way there. */
  piles: Map<number, string | null>;
  toast: string | null;
  /** The move that the toast is about. */
  refusedMove: string | null;
  notices: string[];
  /** The table talk that is on show. */
  remarks: Remark[];
  hint: Hint | null;
  panel: Panel | null;
  settings: Settings;
  /** How many turns a newcomer has been shown through. Null once they need no tutorial. */
  tutorial: number | null;
  /** Only at the lessons. */
  learning: Learning | null;
}

export const state: State = {
  link: "connecting",
  nameProblem: null,
  welcome: null,
  table: undefined,
  scores: null,
  clockEnds: null,
  geometry: measure(innerWidth, innerHeight, false, 1),
  slots: [],
  undo: [],
  preview: null,
  held: [],
  selected: [],
  focus: null,
  incoming: null,
  parked: new Map(),
  isMoving: false,
  piles: new Map(),
  toast: null,
  refusedMove: null,
  notices: [],
  remarks: [],
  hint: null,
  panel: null,
  settings: recalledSettings(),
  tutorial: null,
  learning: null,
};

let draw = () => {};

export function setRenderer(drawing: () => void): void {
  draw = drawing;
}

/** It rises at each update, but for those of a drag, which change nothing but the rack and its sum. */
export let revision = 0;

export function showPreview(preview: Slots | null): void {
  state.preview = preview;
  draw();
}

export function update(changes: Partial<State> = {}): void {
  // A move waits for its question, so one that gives way to anything else is answered with no.
  if (state.panel?.kind === "question" && "panel" in changes) state.panel.answer(false);
  revision++;
  Object.assign(state, changes);
  draw();
}

let toastTimer = 0;

/** In milliseconds. */
export const readingTime = (text: string): number => 2500 + 45 * text.length;

export function toast(text: string, refusedMove: string | null = null): void {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: null }), readingTime(text));
  update({ toast: text, refusedMove });
}
