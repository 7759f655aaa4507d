// The player's own rack: keeping it in step with the server's, reading its groups, and saving its order.

import { ask, send } from "../net/socket";
import type { Arranged } from "../protocol";
import { state, update } from "../state";
import { click } from "../ui/sound";
import { measure } from "./geometry";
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

export function moveTo(pieces: Piece[], target: number): void {
  update({ slots: dropped(state.slots, pieces, target, state.geometry), preview: null, held: [] });
  click();
  save();
}

/** The rows that the slots were last fitted from, so that turning a phone and turning it back changes nothing. */
let fitted: { from: Slots[]; slots: Slots } | null = null;

function fit(from: Slots[]): Slots {
  fitted = { from, slots: refitted(from, state.geometry) };
  return fitted.slots;
}

export function fitToScreen(): void {
  const rows = fitted?.slots === state.slots ? fitted.from : rowsOf(state.slots, state.geometry);
  state.geometry = measure(innerWidth, innerHeight, Boolean(state.table?.felt?.needed));
  Object.assign(state, { preview: null, slots: fit(rows) });
}

export function startHand(): void {
  isUnsaved = false;
  sentAt = -Infinity;
  Object.assign(state, { slots: [], incoming: null, selected: [], held: [], parked: new Map() });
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

export async function sortBy(by: "melds" | "pairs"): Promise<void> {
  const answer = state.table && (await ask({ type: "sort", table: state.table.id, by }));
  if (answer?.type !== "arranged" || answer.hand !== state.table?.felt?.number) return;
  adopt(answer);
  update({ selected: [] });
  click();
  save();
}

export interface Reading extends Cluster {
  group: Group | null;
}

export function readRack(slots: Slots = state.slots): Reading[] {
  const felt = state.table?.felt;
  if (!felt) return [];
  const rules = { okey: felt.okey, wraps: !felt.needed };
  return clustersOf(without(slots, [...state.parked.keys()]), state.geometry.columns).map((cluster) => {
    const tiles = cluster.pieces.flatMap((piece) => piece.tile ?? []);
    const group = tiles.length === cluster.pieces.length ? readGroup(tiles, rules) : null;
    return { ...cluster, group: group?.kind === "pair" && !felt.pairs_count ? null : group };
  });
}

export const ofKind = (readings: Reading[], kind: Group["kind"]): Reading[] =>
  readings.filter((reading) => reading.group?.kind === kind);

export const worthOf = (readings: Reading[]): number =>
  readings.reduce((sum, { group }) => sum + (group?.value ?? 0), 0);
