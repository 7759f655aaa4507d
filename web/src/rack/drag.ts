// Dragging with one pointer. What is dragged moves by its own transform, and the page is drawn again only when
// the slot under it changes.

import { showPreview, state, update } from "../state";
import { bringIn, discard, lift, putBack, type Source, toCentre, toGroup } from "../table/moves";
import { ifDropped, moveTo, readRack } from "./arrangement";
import { boxOf, pieceElement, slotAt } from "./positions";
import { type Piece, piecesOf } from "./slots";

const THRESHOLD = 5;
const LONG_PRESS = 450;
/** How far beside a pile or the rack a tile may be let go and still count. */
const REACH = 22;
/** The lines of groups are thinner than a finger, so one that a single tile fits draws it in from its neighbours. */
const PULL = 26;

interface Target {
  element: HTMLElement;
  box: DOMRect;
  reach: number;
}

interface Drag {
  pieces: Piece[];
  source: Source | null;
  elements: HTMLElement[];
  /** The middle of the first piece, and of all of them, when the drag began. */
  first: DOMPoint;
  middle: DOMPoint;
  rack: DOMRect;
  targets: Target[];
  slot: number | null;
  target: Target | null;
  x: number;
}

let isPressed = false;

const distance = ({ box }: Target, x: number, y: number) =>
  Math.max(0, box.left - x, x - box.right, box.top - y, y - box.bottom);

/** The nearest, if it is within its reach. So one target's reach never lies over another, or over its surroundings. */
function targetAt(targets: Target[], x: number, y: number, pull: number): Target | null {
  const isCentre = (target: Target) => "centre" in target.element.dataset;
  const centre = targets.find((target) => isCentre(target) && distance(target, x, y) === 0);
  const inOrder = targets.filter((target) => !isCentre(target)).sort((a, b) => distance(a, x, y) - distance(b, x, y));
  const [nearest] = inOrder;
  if (!nearest) return centre ?? null;
  const fitting = inOrder.find((target) => target.element.matches(".takes") && distance(target, x, y) <= pull);
  if (fitting && centre) return fitting;
  const reach = centre && "discard" in nearest.element.dataset ? 0 : nearest.reach;
  return distance(nearest, x, y) <= reach ? nearest : (centre ?? null);
}

function targetsFor(pieces: Piece[]): Target[] {
  const kinds: [string, number][] = [
    // Several tiles that are let go over a group which takes none of them are meant for the table.
    [pieces.length === 1 ? "[data-group]" : "[data-group].takes", 5],
    ["[data-centre]", 0],
  ];
  if (pieces.length === 1) kinds.unshift(["[data-discard]", REACH]);
  return kinds.flatMap(([selector, reach]) =>
    [...document.querySelectorAll<HTMLElement>(selector)]
      .map((element) => ({ element, reach, box: element.getBoundingClientRect() }))
      .filter(isInView),
  );
}

/** A group may be scrolled out of its column. */
function isInView({ element, box }: Target): boolean {
  const column = element.closest(".lines")?.getBoundingClientRect();
  return !column || (box.top < column.bottom - 4 && box.bottom > column.top + 4);
}

function begin(pieces: Piece[], source: Source | null): Drag | null {
  const elements = pieces.flatMap((piece) => pieceElement(piece.id) ?? []);
  const [box, rack] = [elements[0]?.getBoundingClientRect(), boxOf("[data-rack]")];
  if (!box || !rack) return null;
  const first = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
  const middle = new DOMPoint(first.x + ((pieces.length - 1) * box.width) / 2, first.y);
  // Drawing comes first, since it scrolls to the groups that the tile fits.
  update({ held: pieces.map((piece) => piece.id), selected: [] });
  const targets = source ? [] : targetsFor(pieces);
  return { pieces, source, elements, first, middle, rack, targets, slot: null, target: null, x: 0 };
}

function follow(drag: Drag, dx: number, dy: number, pointerY: number): void {
  for (const element of drag.elements) element.style.transform = `translate(${dx}px, ${dy}px)`;
  const [x, y] = [drag.middle.x + dx, drag.middle.y + dy];
  const isOverRack = y > drag.rack.top - REACH * (drag.source ? 3 : 1);
  const slot = isOverRack ? slotAt(drag.first.x + dx, y, drag.rack) : null;
  // A group hangs above the finger that holds its handle, and is aimed by the finger.
  const [aimY, pull] = drag.pieces.length === 1 ? [y, PULL] : [pointerY, 0];
  const target = isOverRack ? null : targetAt(drag.targets, x, aimY, pull);
  drag.x = x;
  if (target !== drag.target) {
    drag.target?.element.removeAttribute("data-aimed");
    target?.element.setAttribute("data-aimed", "");
    drag.target = target;
  }
  if (slot !== drag.slot) {
    drag.slot = slot;
    showPreview(slot === null ? null : ifDropped(drag.pieces, slot));
  }
}

function finish(drag: Drag, isCancelled: boolean): void {
  const { pieces, source, slot, target } = drag;
  const [first] = pieces;
  target?.element.removeAttribute("data-aimed");
  for (const element of drag.elements) element.style.transform = "";
  Object.assign(state, { held: [], preview: null });
  // The rack may have changed under the finger, as at a time-out or a new deal.
  const isStillHeld = source
    ? state.incoming === first
    : pieces.every((piece) => piecesOf(state.slots).includes(piece));
  if (first && isStillHeld) {
    if (source && slot !== null && !isCancelled) bringIn(first, source, slot);
    else if (source) putBack(first, source);
    else if (!isCancelled) letGo(drag, first);
  }
  update();
}

function letGo({ pieces, slot, target, x }: Drag, first: Piece): void {
  const onto = target?.element.dataset;
  if (slot !== null) moveTo(pieces, slot);
  else if (!target || !onto) return;
  else if (onto.group) toGroup(pieces, Number(onto.group), x < target.box.x + target.box.width / 2);
  else if ("discard" in onto) discard(first);
  else toCentre(pieces);
}

/** A drag that ends over its own element would otherwise count as a tap on it too. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

function press(down: PointerEvent, start: () => Drag | null, startLong?: () => Drag | null): void {
  if (isPressed || down.button !== 0) return;
  isPressed = true;
  let drag: Drag | null = null;
  const listening = new AbortController();
  const longPress = setTimeout(() => {
    if (down.pointerType !== "mouse") drag ??= startLong?.() ?? null;
  }, LONG_PRESS);
  const move = (event: PointerEvent) => {
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (event.pointerId !== down.pointerId) return;
    if (!drag && Math.hypot(dx, dy) > THRESHOLD) drag = start();
    if (drag) follow(drag, dx, dy, event.clientY);
  };
  const end = (event: Event) => {
    if (event instanceof PointerEvent && event.pointerId !== down.pointerId) return;
    isPressed = false;
    listening.abort();
    clearTimeout(longPress);
    if (!drag) return;
    swallowClick();
    finish(drag, event.type !== "pointerup");
  };
  addEventListener("pointermove", move, { signal: listening.signal });
  // Chromium takes a quick drag for a fling, and spends the next tap on stopping it. The listener is on the touched
  // element, which keeps its touches even once it has left the page, as a pile's top tile does.
  down.target?.addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), {
    passive: false,
    signal: listening.signal,
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, end, { signal: listening.signal });
}

export const clusterWith = (piece: Piece): Piece[] =>
  readRack().find(({ pieces }) => pieces.includes(piece))?.pieces ?? [piece];

/** A finger that rests on a tile, or a mouse with Shift, picks up its whole group. */
export function pressPiece(event: PointerEvent, piece: Piece): void {
  if (state.parked.has(piece.id)) return;
  const whole = () => begin(clusterWith(piece), null);
  press(event, event.shiftKey ? whole : () => begin([piece], null), whole);
}

export const pressGroup = (event: PointerEvent, pieces: Piece[]): void => press(event, () => begin(pieces, null));

export function pressPile(event: PointerEvent, source: Source): void {
  press(event, () => {
    const piece = lift(source);
    return piece && begin([piece], source);
  });
}
