// Playing without dragging: choose tiles, then say where they go, by a tap or a key.

import { state, update } from "../state";
import { discard, fetchTile } from "../table/moves";
import { moveTo, selectedPieces, undo } from "./arrangement";
import { clusterWith } from "./drag";
import { boxOf, pieceElement, slotAt } from "./positions";
import { type Piece, piecesOf } from "./slots";

export function choose(pieces: Piece[]): void {
  const ids = pieces.map((piece) => piece.id);
  const isChosen = ids.length === state.selected.length && ids.every((id) => state.selected.includes(id));
  update({ selected: isChosen ? [] : ids, focus: ids[0] ?? null });
}

function moveSelected(target: number): void {
  const pieces = selectedPieces();
  state.selected = [];
  moveTo(pieces, target);
}

/** In milliseconds. */
const DOUBLE_TAP = 400;
let lastTap = { id: -1, at: 0 };

/** Another tile takes the place of the chosen one, as a player changes their mind. Only a free slot moves it. */
export function tapPiece(piece: Piece, { detail, timeStamp }: MouseEvent): void {
  const isSecond = detail > 0 && lastTap.id === piece.id && timeStamp - lastTap.at < DOUBLE_TAP;
  lastTap = { id: isSecond ? -1 : piece.id, at: timeStamp };
  if (isSecond && state.settings.double_tap && state.table?.rack?.phase === "discard") discard(piece);
  else choose(state.selected.includes(piece.id) ? selectedPieces() : [piece]);
}

export function tapRack(event: MouseEvent): void {
  const rack = boxOf("[data-rack]");
  if (rack && state.selected.length && event.target === event.currentTarget) {
    moveSelected(slotAt(event.clientX, event.clientY, rack));
  }
}

function focusOn(piece: Piece | undefined | null): void {
  if (!piece) return;
  update({ focus: piece.id });
  pieceElement(piece.id)?.focus();
}

function arrow(piece: Piece, across: number, down: number): void {
  const { columns, rows } = state.geometry;
  const chosen = selectedPieces();
  const at = state.slots.indexOf(chosen[0] ?? piece);
  const target = at + across + down * columns;
  if (target < 0 || target >= columns * rows) return;
  if (chosen.length) {
    moveTo(chosen, target);
    return;
  }
  const all = piecesOf(state.slots);
  const away = (other: Piece) => Math.abs(state.slots.indexOf(other) - target);
  const onward = all.filter((other) => (state.slots.indexOf(other) - at) * (across || down) > 0);
  focusOn(across ? all[all.indexOf(piece) + across] : onward.sort((a, b) => away(a) - away(b))[0]);
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function pressKey(event: KeyboardEvent): void {
  if (state.panel || !state.table?.rack || event.ctrlKey || event.metaKey || event.altKey) return;
  const all = piecesOf(state.slots);
  const focused = all.find((piece) => pieceElement(piece.id) === document.activeElement);
  const [key, direction] = [event.key.toLowerCase(), ARROWS[event.key]];
  const tile = selectedPieces().length === 1 ? selectedPieces()[0] : focused;
  if (direction && focused) arrow(focused, ...direction);
  else if (direction) focusOn(all.find((piece) => piece.id === state.focus) ?? all[0]);
  else if (event.repeat) return;
  else if (key === "d" || key === "t") fetchTile(key === "d" ? "draw" : "take");
  else if ((key === "x" || key === "delete") && tile) discard(tile);
  else if (key === "g" && focused) choose(clusterWith(focused));
  else if (key === "u") undo();
  else if (key === "escape") update({ selected: [], hint: null });
  else return;
  event.preventDefault();
}
