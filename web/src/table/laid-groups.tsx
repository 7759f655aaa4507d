// The middle of the table in 101: a column for each player, with their plate and then their groups, line by line.
// A group keeps its line for the whole hand, and the tiles keep their size. A column that is too long scrolls.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Felt, Laid, Table } from "../protocol";
import { selectedPieces } from "../rack/arrangement";
import { piecesOf } from "../rack/slots";
import { state } from "../state";
import { nameOf } from "../ui/faces";
import { Tile } from "../ui/tile";
import { say } from "../words";
import { toCentre, toGroup } from "./moves";

interface Props {
  table: Table;
  felt: Felt;
}

/** In pixels. The narrowest tile still holds two digits of 12. board.css has the same gaps. */
const [NARROWEST, SMALLEST, FOLDED, GAP, BADGE, PADDING] = [14, 17, 2, 4, 17, 4];

const isPair = (group: Laid) => group.tiles.length === 2;

/** In the order of laying, so that nothing moves. Pairs share lines, which have no melds. */
function linesOf(groups: Laid[], pairsInLine: number): Laid[][] {
  const lines: Laid[][] = [];
  for (const group of groups) {
    const shared = isPair(group) && lines.find((line) => line.every(isPair) && line.length < pairsInLine);
    if (shared) shared.push(group);
    else lines.push([group]);
  }
  return lines;
}

/** A run that is too long for its line shows only the edges of its middle tiles. Its ends and okeys stay in view. */
function foldedIn({ tiles }: Laid, room: number): number[] {
  const excess = Math.ceil((tiles.length * NARROWEST - room) / (NARROWEST - FOLDED));
  const fromMiddle = (at: number) => Math.abs(at - (tiles.length - 1) / 2);
  return tiles
    .flatMap(({ stands_for }, at) => (at > 0 && at < tiles.length - 1 && !stands_for.length ? [at] : []))
    .sort((a, b) => fromMiddle(a) - fromMiddle(b))
    .slice(0, Math.max(0, excess));
}

export const LaidTiles = ({ group, okey, folded = [] }: { group: Laid; okey: string; folded?: number[] }) => (
  <>
    {group.tiles.map(({ tile, stands_for }, at) =>
      folded.includes(at) ? (
        <i key={at} class="folded" />
      ) : (
        <Tile key={at} tile={tile} okey={okey} standsFor={stands_for} />
      ),
    )}
  </>
);

export const groupIn = (move: string | undefined): number | null =>
  Number(move?.match(/^(?:add|swap) .* (\d+)(?: low)?$/)?.[1]) || null;

/** The group whose number is in the message on show. */
function spokenOf({ table, felt }: Props): number | null {
  if (state.toast) return groupIn(state.refusedMove ?? undefined);
  if (state.hint) return groupIn(state.hint.move);
  return table.mine === felt.turn || felt.is_over ? null : (felt.happenings.at(-1)?.group ?? null);
}

interface GroupProps extends Props {
  group: Laid;
  room: number;
  tileWidth: number;
}

function GroupView({ table, felt, group, room, tileWidth }: GroupProps) {
  const inHand = piecesOf(state.slots).filter(({ id }) => state.held.includes(id) || state.selected.includes(id));
  const takes = table.rack?.fits.some(
    (fit) => fit.group === group.number && inHand.some(({ tile }) => tile === fit.tile),
  );
  const isSpokenOf = spokenOf({ table, felt }) === group.number;
  const forTiles = room - (isSpokenOf ? BADGE : 0);
  const folded = foldedIn(group, forTiles);
  const squeezed = (forTiles - folded.length * FOLDED) / (group.tiles.length - folded.length);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [own, column] = [button.current, button.current?.closest(".lines")];
    if (!own || !column || !(takes || isSpokenOf)) return;
    const [inner, outer] = [own.getBoundingClientRect(), column.getBoundingClientRect()];
    column.scrollTop += Math.max(0, inner.bottom + 2 - outer.bottom) + Math.min(0, inner.top - 2 - outer.top);
  }, [takes, isSpokenOf]);
  const tap = (event: MouseEvent) => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const isLow = event.detail ? event.clientX < box.x + box.width / 2 : event.shiftKey;
    if (state.selected.length) toGroup(selectedPieces(), group.number, isLow);
  };
  const title = say("group", { number: group.number, name: table.chairs[group.owner]?.name ?? "" });
  return (
    <button
      type="button"
      ref={button}
      class={`laid ${takes ? "takes" : ""} ${isSpokenOf ? "spoken-of" : ""}`}
      style={{ "--narrow": `${Math.max(NARROWEST - 1, Math.min(tileWidth, squeezed))}px` }}
      data-group={group.number}
      aria-label={`${title}: ${group.tiles.map(({ tile }) => nameOf(tile, felt.okey)).join(", ")}`}
      onClick={tap}
    >
      <LaidTiles group={group} okey={felt.okey} folded={folded} />
      {isSpokenOf && <span class="number">{group.number}</span>}
    </button>
  );
}

/** The most that the rack can open with, each way, against what the table asks. It stands where the groups will go. */
function Progress({ table: { rack }, felt: { needed } }: Props) {
  if (!rack?.towards_opening || !needed) return null;
  const way = (kind: "points" | "pairs", text: (figures: string) => string) => {
    const [have, need] = [rack.towards_opening?.[kind] ?? 0, needed[kind]];
    return (
      <span class={have >= need ? "way enough" : "way"} style={{ "--share": Math.min(1, have / need) }}>
        {text(`${have}/${need}`)}
      </span>
    );
  };
  return (
    <output class="progress" data-progress title={say("needs", { ...needed })}>
      {way("points", String)}
      <span class="unseen"> · </span>
      {way("pairs", (count) => say("ofPairs", { count }))}
    </output>
  );
}

/** `seats` are from left to right. */
export function Board({ seats, plateOf, ...props }: Props & { seats: number[]; plateOf: PlateOf }) {
  const area = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  const room = (width + GAP) / seats.length - GAP - PADDING;
  const tileWidth = Math.floor(Math.max(SMALLEST, Math.min(state.geometry.laidTile, room / 4)));
  const pairsInLine = Math.max(2, Math.floor((room + GAP) / (2 * tileWidth + 2 * GAP)));
  const inLine = (line: Laid[]) => {
    const hasBadge = line.some(({ number }) => number === spokenOf(props));
    const share = (room - (line.length - 1) * GAP - (hasBadge ? BADGE : 0)) / line.length;
    return line.map((group) => {
      const own = share + (group.number === spokenOf(props) ? BADGE : 0);
      return <GroupView key={group.number} {...props} group={group} room={own} tileWidth={tileWidth} />;
    });
  };
  return (
    <div class="board" ref={area} style={{ "--laid": `${tileWidth}px` }}>
      <button
        type="button"
        class="centre"
        data-centre
        aria-label={say("centre")}
        onClick={() => toCentre(selectedPieces())}
      />
      {seats.map((seat) => (
        <div key={seat} class={`column seat-${seat}`}>
          {plateOf(seat)}
          {/* biome-ignore lint/a11y: a tap beside the groups is one on the middle, which keys reach by its button */}
          <div
            class="lines"
            data-owner={seat}
            onClick={(event) => (event.target as Element).closest(".laid") || toCentre(selectedPieces())}
          >
            {seat === props.table.mine && <Progress {...props} />}
            {linesOf(
              props.felt.groups.filter(({ owner }) => owner === seat),
              pairsInLine,
            ).map((line) => (
              <div key={line[0]?.number} class={line.every(isPair) ? "line pairs" : "line"}>
                {inLine(line)}
              </div>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

type PlateOf = (seat: number) => ComponentChildren;
