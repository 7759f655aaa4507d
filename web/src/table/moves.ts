// The player's moves. Tiles go where they were sent at once, and slide back if the server says no.

import { ask, type Question, type ServerMessage } from "../net/socket";
import type { FollowPlan } from "../protocol";
import { moveTo, ofKind, type Reading, readRack, save, worthOf } from "../rack/arrangement";
import { addition, readGroup } from "../rack/groups";
import { boxOf, pieceElement, spotOver } from "../rack/positions";
import { freeSlot, newPiece, type Piece, piecesOf, without } from "../rack/slots";
import { state, toast, update } from "../state";
import { click } from "../ui/sound";
import { say } from "../words";

export type Source = "draw" | "take";

export const SOURCES: Record<Source, string> = { draw: "[data-stock] .spot", take: "[data-offer] .spot" };
const SLIDE = 200;
const ON_TABLE_WIDTH = 26;

/** Ask for something that is not a move, and show why not if it is refused. */
export async function request(question: Question): Promise<ServerMessage | null> {
  const answer = await ask(question);
  if (answer?.type === "declined") toast(answer.text);
  return answer;
}

export const confirm = (text: string, tiles: string[] = []): Promise<boolean> =>
  new Promise((answer) => update({ panel: { kind: "question", text, tiles, answer } }));

async function make(action: { move: string } | { plan: FollowPlan["plan"] }): Promise<void> {
  if (!state.table) return;
  const at = { table: state.table.id, at_move: state.table.move };
  update({ isMoving: true, selected: [], toast: null, notices: [] });
  let answer = await ask(
    "move" in action ? { type: "play", ...at, ...action, sure: false } : { type: "plan", ...at, ...action },
  );
  if (answer?.type === "declined" && answer.kind === "doubt" && answer.move) {
    const move = answer.move;
    const tiles = move.split(" ").filter((word) => /^(J|[RYBK]\d+)$/.test(word));
    answer = (await confirm(answer.text, tiles)) ? await ask({ type: "play", ...at, move, sure: true }) : null;
  }
  if (answer?.type === "declined") toast(answer.text, "move" in action ? action.move : null);
  update({ isMoving: false, parked: new Map() });
  if (answer?.type === "done") save();
}

export function play(move: string): void {
  if (!state.isMoving) make({ move });
}

export function followPlan(plan: FollowPlan["plan"]): void {
  if (!state.isMoving) make({ plan });
}

function putDown(pieces: Piece[], move: string, onto: string, width?: number): void {
  if (state.isMoving) return;
  const box = boxOf(onto);
  state.parked = new Map(pieces.map((piece, nth) => [piece.id, spotOver(box, width, nth, pieces.length)]));
  click();
  make({ move });
}

/** Lift the top of the stock or the offered tile, if it is the player's to lift. It starts out over its pile. */
export function lift(source: Source): Piece | null {
  const rack = state.table?.rack;
  if (!rack?.can.includes(source) || state.isMoving || state.incoming) return null;
  const piece = newPiece(source === "take" ? (rack.left_pile.at(-1) ?? null) : null);
  update({ incoming: piece, parked: new Map([[piece.id, spotOver(boxOf(SOURCES[source]))]]) });
  pieceElement(piece.id)?.getBoundingClientRect(); // Lays it out there, so that it slides from there.
  return piece;
}

export function putBack(piece: Piece, source: Source): void {
  const parked = new Map([[piece.id, spotOver(boxOf(SOURCES[source]))]]);
  update({ slots: without(state.slots, [piece.id]), preview: null, held: [], parked });
  setTimeout(() => {
    state.parked.delete(piece.id);
    update(state.incoming === piece ? { incoming: null } : {});
  }, SLIDE);
}

export async function bringIn(piece: Piece, source: Source, target: number): Promise<void> {
  state.parked = new Map();
  state.focus = piece.id;
  moveTo([piece], target);
  await make({ move: source });
  if (state.incoming === piece) putBack(piece, source);
}

/** By a tap or a key. If it is not allowed, the server says why. */
export function fetchTile(source: Source): void {
  const piece = lift(source);
  if (piece) bringIn(piece, source, freeSlot(state.slots, state.geometry.columns));
  else if (state.table?.rack?.can.includes("return")) toast(say("useTaken"));
  else if (state.table?.rack) play(source);
}

export function discard(piece: Piece): void {
  if (piece.tile) putDown([piece], `discard ${piece.tile}`, "[data-discard] .spot");
}

export function returnTaken(): void {
  const piece = piecesOf(state.slots).findLast(({ tile }) => tile === state.table?.rack?.fresh);
  putDown(piece ? [piece] : [], "return", SOURCES.take);
}

function layDown(word: "open" | "lay", readings: Reading[]): void {
  const pieces = readings.flatMap((reading) => reading.pieces);
  const groups = readings.map(({ group }) => group?.tiles.join(" "));
  if (!pieces.length) toast(say("noGroups"));
  else if (pieces.length === piecesOf(state.slots).length) toast(say("keepATile"));
  else putDown(pieces, `${word} ${groups.join(" | ")}`, "[data-centre]", Math.min(ON_TABLE_WIDTH, 340 / pieces.length));
}

/** The groups that the rack would open with as it is arranged: its melds, unless only its pairs will do. */
export function arrangedOpening(): { readings: Reading[]; isEnough: boolean } {
  const [readings, needed, rack] = [readRack(), state.table?.felt?.needed, state.table?.rack];
  const [melds, pairs] = [ofKind(readings, "meld"), ofKind(readings, "pair")];
  if (!needed || !rack) return { readings: [], isEnough: false };
  const usesTaken = (groups: Reading[]) =>
    !rack.can.includes("return") || groups.some(({ group }) => group?.tiles.includes(rack.fresh ?? ""));
  if (worthOf(melds) >= needed.points && usesTaken(melds)) return { readings: melds, isEnough: true };
  if (pairs.length >= needed.pairs && usesTaken(pairs)) return { readings: pairs, isEnough: true };
  return { readings: melds, isEnough: false };
}

export function open(kind?: "meld" | "pair"): void {
  layDown("open", kind ? ofKind(readRack(), kind) : arrangedOpening().readings);
}

export function layable(): Reading[] {
  const can = state.table?.rack?.can ?? [];
  return readRack().filter(({ group }) => group && can.includes(group.kind === "meld" ? "lay melds" : "lay pairs"));
}

export const layAll = (): void => layDown("lay", layable());

function asGroup(pieces: Piece[]): Reading {
  const tiles = pieces.flatMap((piece) => piece.tile ?? []);
  return {
    start: 0,
    pieces,
    group: readGroup(tiles, { okey: state.table?.felt?.okey ?? "", wraps: Boolean(state.table?.felt?.runs_wrap) }),
  };
}

/** In classic Okey the middle is for declaring. In 101 it is for opening and laying. */
export function toCentre(pieces: Piece[]): void {
  const { table } = state;
  const [first] = pieces;
  if (!table?.felt || table.mine === null || !first?.tile) return;
  if (!table.felt.needed) {
    if (pieces.length === 1) putDown(pieces, `declare ${first.tile}`, "[data-centre]", state.geometry.slot);
    return;
  }
  const reading = asGroup(pieces);
  if (!reading.group) toast(say("noGroups"));
  else if (table.chairs[table.mine]?.opening) layDown("lay", [reading]);
  else open(reading.group.kind);
}

/**
 * A tile that an okey there stands for is swapped for it. Others are added, at the end that they were put to, even if
 * they would make a group of their own.
 */
export function toGroup(pieces: Piece[], number: number, isLow: boolean): void {
  const { table } = state;
  const group = table?.felt?.groups.find((laid) => laid.number === number);
  if (!table?.felt || !table.rack || !group) return;
  const { okey } = table.felt;
  const held = pieces.flatMap((piece) => piece.tile ?? []);
  const fit = table.rack.fits.find(({ tile, group }) => tile === held[0] && group === number);
  const laid = group.tiles.map(({ tile }) => tile);
  const added = addition(held, laid, okey, isLow);
  const low = added.isLow && held.includes(okey) ? " low" : "";
  const swaps = held.length === 1 && fit?.swaps;
  const move = swaps ? `swap ${held[0]} ${number}` : `add ${added.tiles.join(" ")} ${number}${low}`;
  putDown(pieces, move, `[data-group="${number}"]`, ON_TABLE_WIDTH);
}

export async function askForHint(): Promise<void> {
  const answer = state.table && (await request({ type: "hint", table: state.table.id }));
  if (answer?.type === "hint" && answer.at_move === state.table?.move) update({ hint: answer, toast: null });
}
