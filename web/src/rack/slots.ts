// A rack of free slots, row after row. Every function gives a new rack.
export interface Piece {
  /** Twins differ here, so that the one that was dragged is the one that goes. */
  id: number;
  /** Null while a drawn tile is on its way from the server. */
  tile: string | null;
}

export type Slots = (Piece | null)[];

export interface Grid {
  columns: number;
  rows: number;
}

export interface Cluster {
  start: number;
  pieces: Piece[];
}

export type IsGroup = (pieces: Piece[]) => boolean;

let lastId = 0;
export const newPiece = (tile: string | null): Piece => ({ id: ++lastId, tile });

export const piecesOf = (slots: Slots): Piece[] => slots.filter((piece) => piece !== null);

export const without = (slots: Slots, ids: number[]): Slots =>
  slots.map((piece) => (piece && ids.includes(piece.id) ? null : piece));

/** Gaps and the ends of rows part the clusters. */
export function clustersOf(slots: Slots, columns: number): Cluster[] {
  const clusters: Cluster[] = [];
  slots.forEach((piece, at) => {
    if (!piece) return;
    if (at % columns && slots[at - 1]) clusters.at(-1)?.pieces.push(piece);
    else clusters.push({ start: at, pieces: [piece] });
  });
  return clusters;
}

/** Where a new tile disturbs least: the last slot that has no neighbour, or else the last that is free. */
export function freeSlot(slots: Slots, columns: number): number {
  const isAlone = (at: number) =>
    !slots[at] && !(at % columns && slots[at - 1]) && !((at + 1) % columns && slots[at + 1]);
  const alone = slots.findLastIndex((_, at) => isAlone(at));
  return alone < 0 ? slots.lastIndexOf(null) : alone;
}

export function withAdded(slots: Slots, pieces: Piece[], columns: number): Slots {
  const after = [...slots];
  for (const piece of pieces) after[freeSlot(after, columns)] = piece;
  return after;
}

/** Lay groups out with gaps between them, each in the first row that has room. The last may be split. */
export function packed(groups: Piece[][], { columns, rows }: Grid): Slots {
  const slots: Slots = Array(columns * rows).fill(null);
  const used: number[] = Array(rows).fill(0);
  const homeless: Piece[] = [];
  const put = (row: number, pieces: Piece[]) => {
    const start = used[row] ?? 0;
    slots.splice(row * columns + start, pieces.length, ...pieces);
    used[row] = start + pieces.length + 1;
  };
  groups.forEach((group, index) => {
    const fits = (taken: number) => taken + group.length <= columns;
    const row = index < groups.length - 1 ? used.findIndex(fits) : used.findLastIndex((taken) => !taken);
    if (row >= 0 && fits(used[row] ?? 0)) put(index < groups.length - 1 ? row : used.indexOf(0), group);
    else homeless.push(...group);
  });
  for (let row = rows - 1; row >= 0 && homeless.length; row--) {
    const room = columns - (used[row] ?? 0);
    if (room > 0) put(row, homeless.splice(-room));
  }
  return withAdded(slots, homeless, columns);
}

interface Place {
  piece: Piece;
  column: number;
  /** How far it must stay from the piece before it: 2 keeps a gap open. */
  spacing: number;
}

/** Push places apart from the one that is fixed, as far as their spacings ask, and back from the row's ends. */
function spread(places: Place[], fixed: number, columns: number): void {
  const forwards = (from: number) => {
    for (let at = from; at < places.length; at++) {
      const [before, place] = [places[at - 1], places[at] as Place];
      place.column = Math.max(place.column, before ? before.column + place.spacing : 0);
    }
  };
  const backwards = (from: number) => {
    for (let at = from; at >= 0; at--) {
      const [place, next] = [places[at] as Place, places[at + 1]];
      place.column = Math.min(place.column, next ? next.column - next.spacing : columns - 1);
    }
  };
  forwards(fixed + 1);
  backwards(places.length - 1);
  forwards(0);
}

/** The places of a row that touch each other. */
function runsOf(places: Place[]): Place[][] {
  const runs: Place[][] = [];
  places.forEach((place, at) => {
    if (at && place.spacing === 1) runs.at(-1)?.push(place);
    else runs.push([place]);
  });
  return runs;
}

/** Put pieces at the end of another row, apart from what is there. Null if no row has the room. */
function rehoused(slots: Slots, pieces: Piece[], notRow: number, columns: number): Slots | null {
  for (let start = 0; start < slots.length; start += columns) {
    const there = clustersOf(slots.slice(start, start + columns), columns);
    const places = [...there, { start: columns - pieces.length, pieces }].flatMap((cluster) =>
      cluster.pieces.map((piece, at) => ({ piece, column: cluster.start + at, spacing: at ? 1 : 2 })),
    );
    if (start === notRow || places.length + there.length > columns) continue;
    spread(places, 0, columns);
    return withRow(slots, start, places, columns);
  }
  return null;
}

function withRow(slots: Slots, start: number, places: Place[], columns: number): Slots {
  const after = [...slots].fill(null, start, start + columns);
  for (const place of places) after[start + place.column] = place.piece;
  return after;
}

/**
 * Drop pieces side by side at a slot. Neighbours make way, and groups stay apart: several pieces join others only to
 * make a valid group, and where a row is too full, one of its groups goes to another row.
 */
export function dropped(slots: Slots, pieces: Piece[], target: number, { columns }: Grid, isGroup: IsGroup): Slots {
  const ids = pieces.map((piece) => piece.id);
  const isApart = pieces.length > 1;
  let rest = without(slots, ids);
  const rowStart = target - (target % columns);
  const column = Math.min(target % columns, columns - pieces.length);
  if (rest.slice(rowStart + column, rowStart + column + pieces.length).every((slot) => !slot)) {
    const after = rest.toSpliced(rowStart + column, pieces.length, ...pieces);
    const joined = clustersOf(after, columns).find((cluster) => cluster.pieces.includes(pieces[0] as Piece))?.pieces;
    if (!isApart || !joined || joined.length === pieces.length || isGroup(joined)) return after;
  }

  const row = slots.slice(rowStart, rowStart + columns);
  const hasGap = (from: number, to: number) => row.slice(from, to).includes(null);
  let places: Place[] = [];
  row.forEach((piece, at) => {
    const before = places.at(-1);
    if (piece && !ids.includes(piece.id)) {
      places.push({ piece, column: at, spacing: before && hasGap(before.column, at) ? 2 : 1 });
    }
  });
  const isValid = (run: Place[]) => isGroup(run.map((place) => place.piece));
  // What is moved rightwards along its own neighbours passes them. Otherwise it pushes them to the right.
  const origin = row.findIndex((piece) => piece?.id === ids[0]);
  const passes = origin >= 0 && origin < column && !hasGap(origin, column);
  let index = places.filter((place) => place.column < column + (passes ? pieces.length : 0)).length;
  const split = isApart && runsOf(places).find((run) => run.indexOf(places[index] as Place) > 0 && isValid(run));
  if (split) {
    const depth = split.indexOf(places[index] as Place);
    index += depth * 2 < split.length ? -depth : split.length - depth;
  }
  const next = places[index];
  const joinsLeft = passes || (!isApart && next?.spacing === 1);
  if (next && (isApart || !passes)) next.spacing = isApart ? 2 : 1;
  const block = pieces.map((piece, at) => ({
    piece,
    column: column + at,
    spacing: at || (joinsLeft && !isApart) ? 1 : 2,
  }));
  places.splice(index, 0, ...block);

  const span = () => places.slice(1).reduce((sum, place) => sum + place.spacing, 1);
  const moveOut = (run: Place[]) => {
    const leaving = run.map((place) => place.piece);
    const after = !run.includes(block[0] as Place) && rehoused(rest, leaving, rowStart, columns);
    if (after) [rest, places] = [after, places.filter((place) => !run.includes(place))];
    return after;
  };
  const evicted: Piece[] = [];
  while (span() > columns) {
    const runs = runsOf(places);
    if (runs.toReversed().some(moveOut)) continue;
    // The whole rack is too full. Loose tiles give up their gap before any group does.
    const isLoose = (run: Place[] | undefined) => run && !isValid(run) && !run.includes(block[0] as Place);
    const gap = (runs.findLast((run, at) => isLoose(run) && isLoose(runs[at - 1])) ?? runs.slice(1).at(-1))?.[0];
    if (gap) gap.spacing = 1;
    else evicted.push(...places.splice(ids.includes(places.at(-1)?.piece.id ?? 0) ? 0 : -1, 1).map((p) => p.piece));
  }
  spread(places, places.indexOf(block[0] as Place), columns);
  return withAdded(withRow(rest, rowStart, places, columns), evicted, columns);
}

/** Pieces for some tiles, using those that are there so that they slide. A tile that is not held is left out. */
export function matched(rows: (string | null)[][], have: Piece[]): { rows: Slots[]; spare: Piece[] } {
  const spare = [...have];
  const take = (tile: string | null) => {
    const at = tile === null ? -1 : spare.findIndex((piece) => piece.tile === tile);
    return at < 0 ? null : (spare.splice(at, 1)[0] ?? null);
  };
  return { rows: rows.map((row) => row.map(take)), spare };
}

/** The same arrangement on a rack of another size. */
export function refitted(rows: Slots[], grid: Grid): Slots {
  if (rows.length === grid.rows && rows.every((row) => row.length === grid.columns)) return rows.flat();
  const used = rows.filter((row) => row.some(Boolean));
  if (used.length === grid.rows && used.every((row) => row.length === grid.columns)) return used.flat();
  const clusters = rows.flatMap((row) => clustersOf(row, row.length)).map((cluster) => cluster.pieces);
  const apart = packed([...clusters, []], grid);
  if (clustersOf(apart, grid.columns).length === clusters.length) return apart;
  const single = (cluster: Piece[]) => cluster.length === 1;
  return packed([...clusters.filter((cluster) => !single(cluster)), clusters.filter(single).flat()], grid);
}

export const rowsOf = (slots: Slots, { columns, rows }: Grid): Slots[] =>
  Array.from({ length: rows }, (_, row) => slots.slice(row * columns, (row + 1) * columns));
