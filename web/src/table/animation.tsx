// Animates moving tiles, so that a turn can be followed without reading.
import { render } from "preact";
import type { Table, TableEvent } from "../protocol";
import { boxOf, pieceElement } from "../rack/positions";
import type { Piece } from "../rack/slots";
import { state, update } from "../state";
import { click } from "../ui/sound";
import { Tile } from "../ui/tile";

/** In milliseconds. Two flights fit into a computer's turn at each speed. */
const FLIGHTS = { slow: 420, normal: 230, fast: 110 };
const FLYING_WIDTH = 44;
const MOST_IN_LINE = 8;

let line: Promise<unknown> = Promise.resolve();
let inLine = 0;

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

function flight(): number {
  const { speed } = state.settings;
  return FLIGHTS[state.table?.is_alone ? speed : speed === "fast" ? "normal" : "slow"];
}

function placing(box: DOMRect, width: number): string {
  const [x, y] = [box.x + box.width / 2 - FLYING_WIDTH / 2, box.y + box.height / 2 - FLYING_WIDTH * 0.68];
  return `translate(${x}px, ${y}px) scale(${width / FLYING_WIDTH})`;
}

async function fly(tile: string | null, okey: string, from: string, to: string, delay: number): Promise<void> {
  const [start, end] = [boxOf(from), boxOf(to)];
  if (!start || !end) return;
  const width = (selector: string, box: DOMRect) => (selector.endsWith(".spot") ? box.width : 26);
  const flyer = document.body.appendChild(Object.assign(document.createElement("div"), { className: "flyer" }));
  flyer.ariaHidden = "true";
  render(<Tile tile={tile} okey={okey} />, flyer);
  const frames = { transform: [placing(start, width(from, start)), placing(end, width(to, end))] };
  await flyer.animate(frames, { duration: flight(), delay, easing: "cubic-bezier(.3,0,.2,1)", fill: "both" }).finished;
  flyer.remove();
}

/** The seat whose pile this one takes from. */
export function seatBefore(table: Table, seat: number): number {
  const dealt = table.chairs.flatMap((chair, at) => (chair.is_dealt ? [at] : []));
  return dealt.findLast((at) => at < seat) ?? dealt.at(-1) ?? seat;
}

function route(table: Table, { seat, word, group }: TableEvent): [string, string] | null {
  const [rack, pile] = [`[data-seat="${seat}"]`, (of: number) => `[data-pile="${of}"] .spot`];
  const onTable = group ? `[data-group="${group}"]` : table.felt?.needed ? `[data-owner="${seat}"]` : "[data-centre]";
  if (word === "draw") return ["[data-stock] .spot", rack];
  if (word === "take") return [pile(seatBefore(table, seat)), rack];
  if (word === "return") return [rack, pile(seatBefore(table, seat))];
  if (word === "discard") return [rack, pile(seat)];
  return word === "pass" ? null : [rack, onTable];
}

/** Show what has happened between two views of a hand. What the player did here has travelled already. */
export function travel(before: Table, table: Table): void {
  const [felt, known] = [table.felt, before.felt?.happenings.at(-1)?.number ?? 0];
  if (!felt) return;
  const news = felt.happenings.filter(
    ({ number, seat }) => number > known && !(seat === table.mine && state.parked.size),
  );
  if (isStill() || inLine + news.length > MOST_IN_LINE) {
    if (news.length) click();
    return;
  }
  for (const happening of news) {
    const { seat, word } = happening;
    const way = route(table, happening);
    if (!way || (seat === table.mine && (word === "draw" || word === "take"))) continue;
    const tiles = word === "draw" ? [null] : word === "show" ? [felt.indicator] : happening.tiles;
    if (word === "discard") state.piles.set(seat, before.chairs[seat]?.pile ?? null);
    inLine++;
    line = line
      .then(() => Promise.all(tiles.map((tile, nth) => fly(tile, felt.okey, ...way, nth * 35))))
      .finally(() => {
        inLine--;
        if (word === "discard") state.piles.delete(seat);
        if (word !== "draw" && word !== "take") click();
        update();
      });
  }
}

/** Pieces that came without being fetched here, by a deal, a time-out or a move in chat, slide in from the stock. */
export function arrive(pieces: Piece[]): void {
  const stock = boxOf("[data-stock] .spot");
  if (!stock || isStill()) return;
  pieces.forEach((piece, nth) => {
    const element = pieceElement(piece.id);
    const box = element?.getBoundingClientRect();
    if (!element || !box) return;
    const frames = { transform: [`translate(${stock.x - box.x}px, ${stock.y - box.y}px)`, "none"], opacity: [0, 1] };
    element.animate(frames, { duration: 300, delay: nth * 15, easing: "ease-out", fill: "backwards" });
  });
}

/** Resolves once all that is travelling has arrived. */
export const settled = (): Promise<unknown> => line;
