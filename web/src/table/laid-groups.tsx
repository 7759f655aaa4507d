// The groups that lie on the table in 101, as large as will fit without scrolling.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Felt, Laid, Table } from "../protocol";
import { selectedPieces } from "../rack/arrangement";
import { piecesOf } from "../rack/slots";
import { state } from "../state";
import { nameOf } from "../ui/faces";
import { Tile } from "../ui/tile";
import { say } from "../words";
import { toCentre, toGroup } from "./moves";

const [WIDEST, NARROWEST] = [44, 10];

/** These mirror the gaps and the owner's stripe in felt.css. */
function fittingWidth(groups: Laid[], room: { width: number; height: number }): number {
  for (let width = WIDEST; width > NARROWEST; width--) {
    let [x, lines] = [0, 1];
    for (const { tiles } of groups) {
      const span = tiles.length * width;
      if (x + span > room.width) [x, lines] = [0, lines + (span > room.width ? 99 : 1)];
      x += span + width * 0.4;
    }
    if (lines * (width * 1.36 + 9) <= room.height) return width;
  }
  return NARROWEST;
}

export const LaidTiles = ({ group, okey }: { group: Laid; okey: string }) => (
  <>
    {group.tiles.map(({ tile, stands_for }, at) => (
      <Tile key={at} tile={tile} okey={okey} standsFor={stands_for} />
    ))}
  </>
);

export function Groups({ table, felt }: { table: Table; felt: Felt }) {
  const area = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 300, height: 200 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  const groups = felt.groups.toSorted((a, b) => a.owner - b.owner);
  const inHand = piecesOf(state.slots).filter(({ id }) => state.held.includes(id) || state.selected.includes(id));
  const takes = (group: Laid) =>
    table.rack?.fits.some((fit) => fit.group === group.number && inHand.some(({ tile }) => tile === fit.tile));
  const advised = Number(state.hint?.move.match(/^(?:add|swap) .* (\d+)(?: low)?$/)?.[1]);
  const tap = (event: MouseEvent, group: Laid) => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const isLow = event.detail ? event.clientX < box.x + box.width / 2 : event.shiftKey;
    if (state.selected.length) toGroup(selectedPieces(), group.number, isLow);
  };
  const label = (group: Laid) => {
    const title = say("group", { number: group.number, name: table.chairs[group.owner]?.name ?? "" });
    return `${title}: ${group.tiles.map(({ tile }) => nameOf(tile, felt.okey)).join(", ")}`;
  };
  return (
    <div class="groups" ref={area} style={{ "--w": `${fittingWidth(groups, room)}px` }}>
      <button
        type="button"
        class="centre"
        data-centre
        aria-label={say("centre")}
        onClick={() => toCentre(selectedPieces())}
      >
        {!groups.length && felt.needed && <span>{say("needs", { ...felt.needed })}</span>}
      </button>
      {groups.map((group) => (
        <button
          type="button"
          key={group.number}
          class={`laid seat-${group.owner} ${takes(group) ? "takes" : ""} ${group.number === advised ? "advised" : ""}`}
          data-group={group.number}
          aria-label={label(group)}
          onClick={(event) => tap(event, group)}
        >
          <LaidTiles group={group} okey={felt.okey} />
        </button>
      ))}
    </div>
  );
}
