// Where things are on the screen.
import { type Spot, state } from "../state";

export const find = (selector: string): HTMLElement | null => document.querySelector(selector);

export const pieceElement = (id: number): HTMLElement | null => find(`[data-piece="${id}"]`);

export const boxOf = (selector: string): DOMRect | null => find(selector)?.getBoundingClientRect() ?? null;

/** The spot that puts a piece over the middle of a box, the nth of several side by side. */
export function spotOver(box: DOMRect | null, width?: number, nth = 0, of = 1): Spot {
  const rack = boxOf("[data-rack]");
  const { slot, tileHeight } = state.geometry;
  if (!box || !rack) return { x: 0, y: 0, scale: 1 };
  const size = width ?? box.width;
  return {
    x: box.x + box.width / 2 + (nth - (of - 1) / 2) * size - slot / 2 - rack.x,
    y: box.y + box.height / 2 - tileHeight / 2 - rack.y,
    scale: size / slot,
  };
}

export function spotOfSlot(at: number): Spot {
  const { columns, slot, rowHeight } = state.geometry;
  return { x: (at % columns) * slot, y: Math.floor(at / columns) * rowHeight, scale: 1 };
}

/** The slot under a point of the screen, or the nearest. */
export function slotAt(x: number, y: number, rack: DOMRect): number {
  const { columns, rows, slot, rowHeight } = state.geometry;
  const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(value)));
  return within((y - rack.y) / rowHeight, rows) * columns + within((x - rack.x) / slot, columns);
}
