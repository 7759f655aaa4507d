// The player's own rack: keeping it in step with the server's, reading its groups, and saving its order.

import { ask, send } from "../net/socket";
import type { Arranged } from "../protocol";
import { TILE_SCALES } from "../settings";
import { state, update } from "../state";
import { click } from "../ui/sound";
import { type Geometry, measure, measureForProblem, rowsFor } from "./geometry";
import { type Group, readGroup } from "./groups";
import {
  type Cluster,
  clustersOf,
  dropped,
  matched,
  newPiece,
  type Piece,
  packed,
  piecesOf,
  refitted,
  rowsOf,
  type Slots,
  withAdded,
  without,
} from "./slots";

const SAVE_AFTER = 250;
/** The server writes an arrangement down a little later, so one sent this close to its end may be lost. */
const SAFE_AFTER = 5000;
const MOST_UNDONE = 50;
let saving = 0;
let sentAt = -Infinity;
let isUnsaved = false;

export function save(): void {
  isUnsaved = true;
  clearTimeout(saving);
  saving = setTimeout(saveNow, SAVE_AFTER);
}

export function saveNow(): void {
  const { table, slots, geometry } = state;
  if (!isUnsaved || !table?.felt || !table.rack) return;
  const rows = rowsOf(slots, geometry).map((row) => row.map((piece) => piece?.tile ?? null));
  isUnsaved = !send({ type: "arrange", table: table.id, hand: table.felt.number, rows: rows.slice(0, 4) });
  sentAt = performance.now();
}

/** On a new connection. `heardAt` is when the last one still worked. */
export function markUnsavedIfRecent(heardAt: number): void {
  if (sentAt > heardAt - SAFE_AFTER) isUnsaved = true;
}

export const selectedPieces = (): Piece[] => piecesOf(state.slots).filter((piece) => state.selected.includes(piece.id));

export const ifDropped = (pieces: Piece[], target: number): Slots =>
  dropped(state.slots, pieces, target, state.geometry, (cluster) => groupOf(cluster) !== null);

function show(slots: Slots): void {
  update({ slots, preview: null, held: [] });
  click();
  save();
}

function rearrange(slots: Slots): void {
  const isChanged = slots.some((piece, at) => piece !== state.slots[at]);
  const isDraw = piecesOf(slots).length !== piecesOf(state.slots).length;
  if (isChanged && !isDraw) state.undo = [...state.undo, state.slots].slice(-MOST_UNDONE);
  show(slots);
}

export const moveTo = (pieces: Piece[], target: number): void => rearrange(ifDropped(pieces, target));

/** Tiles that have gone since stay gone, and those that have come find a free slot. */
export function undo(): void {
  const [before, now] = [state.undo.pop(), piecesOf(state.slots)];
  if (!before) return;
  const kept = before.map((piece) => (piece && now.includes(piece) ? piece : null));
  const come = now.filter((piece) => !kept.includes(piece));
  show(withAdded(kept, come, state.geometry.columns));
}

/** Lay out these groups, and then the other tiles, which keep their order. */
export function arrangeAs(groups: string[][]): void {
  const { rows, spare } = matched(groups, piecesOf(state.slots));
  state.selected = [];
  rearrange(packed([...rows.map(piecesOf), spare], state.geometry));
}

/** A tile that is not held, such as one still to be taken, is left out of account. */
export function isArrangedAs(groups: string[][]): boolean {
  const spelt = (pieces: Piece[]) => pieces.map((piece) => piece.tile).join();
  const clusters = clustersOf(state.slots, state.geometry.columns).map((cluster) => spelt(cluster.pieces));
  const wanted = matched(groups, piecesOf(state.slots)).rows.map(piecesOf);
  return wanted.every((pieces) => pieces.length < 2 || clusters.includes(spelt(pieces)));
}

/** The rows that the slots were last fitted from, so that turning a phone and turning it back changes nothing. */
let fitted: { from: Slots[]; slots: Slots } | null = null;

function fit(from: Slots[]): Slots {
  fitted = { from, slots: refitted(from, state.geometry) };
  return fitted.slots;
}

export function fitToScreen(): void {
  const rows = fitted?.slots === state.slots ? fitted.from : rowsOf(state.slots, state.geometry);
  const [before, geometry] = [state.geometry, wantedGeometry()];
  if (before.columns !== geometry.columns || before.rows !== geometry.rows) state.undo = [];
  state.geometry = geometry;
  Object.assign(state, { preview: null, slots: fit(rows) });
}

/** Once a player of 101 has opened, their rack has only the rows that its tiles, and the next draw, need. */
function wantedGeometry(): Geometry {
  const { table } = state;
  if (table?.daily?.goal) return measureForProblem(innerWidth, innerHeight);
  const whole = measure(innerWidth, innerHeight, Boolean(table?.felt?.needed), TILE_SCALES[state.settings.tile_size]);
  if (!table?.rack || !table.chairs[table.mine ?? 0]?.opening) return whole;
  const held = Math.max(table.rack.tiles.length + Number(table.rack.phase !== "discard"), piecesOf(state.slots).length);
  return { ...whole, rows: Math.max(1, Math.min(whole.rows, rowsFor(held, whole))) };
}

/** Only between the player's turns, and never under a finger, so that nothing moves while they aim at it. */
export function giveUpRoom(): void {
  const isBusy = state.table?.rack?.phase === "discard" || state.held.length > 0 || state.incoming;
  if (!isBusy && wantedGeometry().rows < state.geometry.rows) fitToScreen();
}

export function startHand(): void {
  isUnsaved = false;
  sentAt = -Infinity;
  Object.assign(state, { slots: [], undo: [], incoming: null, selected: [], held: [], parked: new Map() });
  fitToScreen();
}

/** Make the slots hold the server's tiles. Returns the pieces that have come unasked. */
export function reconcile(tiles: string[]): Piece[] {
  const { incoming, parked } = state;
  // Of twins, one that has been put down is the one that went.
  const mine = piecesOf(state.slots)
    .filter((piece) => piece !== incoming)
    .sort((a, b) => Number(parked.has(a.id)) - Number(parked.has(b.id)));
  const { rows, spare: gone } = matched([tiles], mine);
  const come = tiles.filter((_, at) => !rows[0]?.[at]);
  if (incoming && state.slots.includes(incoming) && come.length) {
    incoming.tile = come.pop() ?? null;
    state.incoming = null;
    save();
  }
  const goneIds = gone.map((piece) => piece.id);
  const pieces = come.map(newPiece);
  for (const id of goneIds) parked.delete(id);
  if (gone.length || pieces.length) {
    state.slots = withAdded(without(state.slots, goneIds), pieces, state.geometry.columns);
    state.selected = state.selected.filter((id) => !goneIds.includes(id));
    state.preview = null;
  }
  return pieces;
}

export function adopt(arranged: Arranged): void {
  // What was arranged here while the connection was down is newer than what the server has.
  if (isUnsaved && arranged.id === null) return;
  sentAt = -Infinity;
  const { rows, spare } = matched(arranged.rows, piecesOf(state.slots));
  const slots: Slots = arranged.is_sorted ? packed(rows.map(piecesOf), state.geometry) : fit(rows);
  Object.assign(state, {
    slots: spare.length ? withAdded(slots, spare, state.geometry.columns) : slots,
    preview: null,
  });
}

let lastSort: "melds" | "pairs" = "melds";

/** After a tile has come: sort as the player last did, unless they have begun to handle their tiles meanwhile. */
export function keepSorted(): void {
  const isIdle = () => !state.held.length && !state.selected.length && !state.parked.size;
  if (state.settings.keep_sorted && state.table?.rack)
    sortBy(state.table.felt?.pairs_count ? lastSort : "melds", isIdle);
}

export async function sortBy(by: "melds" | "pairs", isStillWanted = () => true): Promise<void> {
  lastSort = by;
  const answer = state.table && (await ask({ type: "sort", table: state.table.id, by }));
  if (answer?.type !== "arranged" || answer.hand !== state.table?.felt?.number || !isStillWanted()) return;
  const before = state.slots;
  adopt(answer);
  const sorted = state.slots;
  Object.assign(state, { slots: before, selected: [] });
  rearrange(sorted);
}

export interface Reading extends Cluster {
  group: Group | null;
}

function groupOf(pieces: Piece[]): Group | null {
  const felt = state.table?.felt;
  const tiles = pieces.flatMap((piece) => piece.tile ?? []);
  if (!felt || tiles.length < pieces.length) return null;
  const group = readGroup(tiles, { okey: felt.okey, wraps: felt.runs_wrap });
  return group?.kind === "pair" && !felt.pairs_count ? null : group;
}

export function readRack(slots: Slots = state.slots): Reading[] {
  const clusters = clustersOf(without(slots, [...state.parked.keys()]), state.geometry.columns);
  return clusters.map((cluster) => ({ ...cluster, group: groupOf(cluster.pieces) }));
}

export const ofKind = (readings: Reading[], kind: Group["kind"]): Reading[] =>
  readings.filter((reading) => reading.group?.kind === kind);

export const worthOf = (readings: Reading[]): number =>
  readings.reduce((sum, { group }) => sum + (group?.value ?? 0), 0);
