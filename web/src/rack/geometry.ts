// How many slots a rack has on this screen, and how large they are.
export interface Geometry {
  shape: "tall" | "short" | "wide";
  columns: number;
  rows: number;
  /** The width of a slot. Its tile is a hair narrower. */
  slot: number;
  tileHeight: number;
  rowHeight: number;
  /** The width of a tile that is laid on the table, where its column allows. */
  laidTile: number;
}

const NARROWEST_SLOT = 34.6;
const RACK_MARGIN = 8;
const MOST_ROWS = 4;

/** What notches and Discord's own bars take. base.css puts it in a property that computes to pixels. */
function unsafe(...sides: string[]): number {
  const style = getComputedStyle(document.documentElement);
  return sides.reduce((sum, side) => sum + (parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0), 0);
}

export function measure(wholeWidth: number, wholeHeight: number, manyTiles: boolean, tileSize: number): Geometry {
  const width = wholeWidth - unsafe("left", "right");
  const height = wholeHeight - unsafe("top", "bottom");
  const shape = height > width ? "tall" : height < 560 ? "short" : "wide";
  const room = width - RACK_MARGIN;
  const slots = manyTiles ? 30 : 20;
  const wanted = shape === "tall" ? (manyTiles ? 11 : 9) : manyTiles ? (shape === "short" ? 23 : 20) : 15;
  // The narrowest phones get narrower tiles in 101, since a fourth row would leave no room for the table.
  const fitting = Math.max(room / NARROWEST_SLOT, manyTiles ? 10 : 0);
  const columns = Math.max(Math.ceil(slots / MOST_ROWS), Math.floor(Math.min(wanted, fitting) / tileSize));
  const rows = Math.max(Math.ceil(slots / columns), shape !== "tall" ? 2 : manyTiles && height >= 760 ? 4 : 3);
  const byHeight = (height * (shape === "tall" ? 0.23 : shape === "short" ? 0.25 : 0.22)) / rows / 1.36;
  const slot = Math.min(room / columns, tileSize * Math.min(62, Math.max(NARROWEST_SLOT, byHeight)));
  const tileHeight = Math.round(slot * 1.36);
  const laidTile = tileSize * Math.min(44, height / { tall: 26, short: 15.5, wide: 22 }[shape]);
  return { shape, columns, rows, slot, tileHeight, rowHeight: tileHeight + (shape === "wide" ? 24 : 15), laidTile };
}

/** With room for seven melds and their gaps at once, which a daily 101 may need and a table never does. */
export function measureForProblem(width: number, height: number): Geometry {
  const geometry = measure(width, height, true, 1);
  return geometry.shape === "tall" ? { ...geometry, rows: MOST_ROWS } : geometry;
}

/** Enough for some tiles, with a gap after every three. */
export const rowsFor = (tiles: number, { columns }: Geometry): number =>
  Math.ceil((tiles + Math.floor(tiles / 3)) / columns);
