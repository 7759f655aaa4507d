// How many slots a rack has on this screen, and how large they are.
export interface Geometry {
  shape: "tall" | "short" | "wide";
  columns: number;
  rows: number;
  /** The width of a slot. Its tile is a hair narrower. */
  slot: number;
  tileHeight: number;
  rowHeight: number;
}

const NARROWEST_SLOT = 34.6;
const RACK_MARGIN = 8;

/** What notches and Discord's own bars take. base.css puts it in a property that computes to pixels. */
function unsafe(...sides: string[]): number {
  const style = getComputedStyle(document.documentElement);
  return sides.reduce((sum, side) => sum + (parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0), 0);
}

export function measure(wholeWidth: number, wholeHeight: number, manyTiles: boolean): Geometry {
  const width = wholeWidth - unsafe("left", "right");
  const height = wholeHeight - unsafe("top", "bottom");
  const shape = height > width ? "tall" : height < 560 ? "short" : "wide";
  const room = width - RACK_MARGIN;
  const wanted = shape === "tall" ? (manyTiles ? 11 : 9) : manyTiles ? 20 : 15;
  const columns = Math.max(7, Math.min(wanted, Math.floor(room / NARROWEST_SLOT)));
  const fewestRows = Math.ceil((manyTiles ? 30 : 20) / columns);
  const rows = Math.max(fewestRows, shape !== "tall" ? 2 : manyTiles && height >= 760 ? 4 : 3);
  const byHeight = (height * (shape === "tall" ? 0.23 : 0.29)) / rows / 1.36;
  const slot = Math.min(room / columns, 62, Math.max(NARROWEST_SLOT, byHeight));
  const tileHeight = Math.round(slot * 1.36);
  return { shape, columns, rows, slot, tileHeight, rowHeight: tileHeight + (shape === "wide" ? 24 : 17) };
}
