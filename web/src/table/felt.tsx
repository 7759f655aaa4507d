// The table from the player's chair. Play goes anticlockwise, so they take at their left and discard at their right.

import type { ComponentChildren } from "preact";
import type { Felt as FeltView, Table } from "../protocol";
import { selectedPieces } from "../rack/arrangement";
import { pressPile } from "../rack/drag";
import { state, update } from "../state";
import { nameOf } from "../ui/faces";
import { Tea } from "../ui/icons";
import { Tile } from "../ui/tile";
import { say } from "../words";
import { seatBefore } from "./animation";
import { Board } from "./laid-groups";
import { discard, fetchTile, toCentre } from "./moves";
import { Nameplate } from "./nameplate";

interface Props {
  table: Table;
  felt: FeltView;
}

const CHAIRS: Record<number, string[]> = { 2: ["me", "t"], 3: ["me", "r", "l"], 4: ["me", "r", "t", "l"] };
const PILES: Record<string, string> = { me: "br", r: "tr", t: "tl", l: "bl" };

const Top = ({ tile, okey }: { tile: string | null; okey: string }) => (
  <span class="spot">{tile && <Tile tile={tile} okey={okey} />}</span>
);

const isAdvised = (word: string) => (state.hint?.move === word ? "advised" : "");

function Pile({ table, felt, seat, place }: Props & { seat: number; place: string }) {
  const [chair, rack] = [table.chairs[seat], table.rack];
  if (!chair) return null;
  const isOffer = rack && table.mine !== null && seat === seatBefore(table, table.mine);
  let top = state.piles.has(seat) ? (state.piles.get(seat) ?? null) : chair.pile;
  if (isOffer && state.incoming?.tile) top = rack.left_pile.at(-2) ?? null;
  const topName = top ? nameOf(top, felt.okey) : "–";
  const shared = { "data-pile": seat, class: `pile at-${place}` };
  const lookThrough = () => update({ panel: { kind: "piles" } });
  if (isOffer) {
    const mayTake = rack.can.includes("take");
    const isInviting = mayTake && (rack.offer_is_good || !felt.needed);
    return (
      <button
        type="button"
        {...shared}
        class={`${shared.class} ${isInviting ? "ready" : ""} ${rack.offer_is_good ? "good" : ""} ${isAdvised("take")}`}
        data-offer
        aria-label={`${say(mayTake ? "toTake" : "leftPile")}: ${topName}`}
        onPointerDown={(event) => pressPile(event, "take")}
        onClick={() => (mayTake ? fetchTile("take") : lookThrough())}
      >
        <Top tile={top} okey={felt.okey} />
        <small>{mayTake ? say("toTake") : "\u00a0"}</small>
      </button>
    );
  }
  if (rack && seat === table.mine) {
    const chosen = selectedPieces();
    return (
      <button
        type="button"
        {...shared}
        class={`${shared.class} ${rack.phase === "discard" && !rack.can.includes("return") ? "ready" : ""}`}
        data-discard
        aria-label={`${say("ownPile")}: ${topName}`}
        onClick={() => (chosen.length === 1 && chosen[0] ? discard(chosen[0]) : lookThrough())}
      >
        <Top tile={top} okey={felt.okey} />
        <small class={rack.may_feed ? "costly" : ""}>{rack.may_feed ? "⚠ ×10" : say("ownPile")}</small>
      </button>
    );
  }
  return (
    <div {...shared} role="img" aria-label={say("pileOf", { name: chair.name, tile: topName })}>
      <Top tile={top} okey={felt.okey} />
    </div>
  );
}

function Stock({ table, felt }: Props) {
  return (
    <div class="stock-row">
      <button
        type="button"
        class={`pile stock ${table.rack?.can.includes("draw") ? "ready" : ""} ${isAdvised("draw")}`}
        data-stock
        aria-label={`${say("stock")}: ${felt.stock}`}
        onPointerDown={(event) => pressPile(event, "draw")}
        onClick={() => fetchTile("draw")}
      >
        <span class="spot" style={{ "--depth": Math.min(4, felt.stock) }}>
          {felt.stock > 0 && <Tile tile={null} okey={felt.okey} />}
          <b class={felt.stock ? "count" : "count none"}>{felt.stock}</b>
        </span>
        <small>{say("stock")}</small>
      </button>
      <div class="shown-pair">
        <div class="pile shown">
          <Top tile={felt.indicator} okey={felt.okey} />
          <small>{say("indicator")}</small>
        </div>
        <div class="pile shown" data-okey>
          <Top tile={felt.okey} okey={felt.okey} />
          <small>{say("okey")}</small>
        </div>
      </div>
    </div>
  );
}

/** The middle of a classic table, where a win is declared. */
export function Middle({ wins, children }: { wins: boolean; children: ComponentChildren }) {
  return (
    <div class="middle">
      <button
        type="button"
        class={`centre ${wins ? "good" : ""}`}
        data-centre
        aria-label={`${say("centre")}: ${say("declare")}`}
        onClick={() => toCentre(selectedPieces())}
      />
      {children}
    </div>
  );
}

/** In 101 the groups need the room, so everyone sits in one row: left, opposite, right, and then the player. */
function FeltWithGroups({ table, felt }: Props) {
  const { chairs, rack, mine } = table;
  const seats = chairs.map((_, step) => ((mine ?? 0) + chairs.length - 1 - step) % chairs.length);
  const source = rack && mine !== null ? seatBefore(table, mine) : null;
  const pile = (seat: number, place: string) => <Pile table={table} felt={felt} seat={seat} place={place} />;
  const plateOf = (seat: number) => (
    <Nameplate table={table} seat={seat} place="column">
      {!(rack && (seat === mine || seat === source)) && pile(seat, "plate")}
    </Nameplate>
  );
  return (
    <section class="felt with-groups" aria-label={table.title}>
      <Board table={table} felt={felt} seats={seats} plateOf={plateOf} />
      {source !== null && pile(source, "bl")}
      <Stock table={table} felt={felt} />
      {rack && mine !== null && pile(mine, "br")}
    </section>
  );
}

export function Felt({ table, felt }: Props) {
  if (felt.needed) return <FeltWithGroups table={table} felt={felt} />;
  const count = table.chairs.length;
  const me = table.mine ?? 0;
  const seats = (CHAIRS[count] ?? []).map((place, step) => ({ place, seat: (me + step) % count }));
  const source = table.chairs[me]?.is_dealt ? seatBefore(table, me) : null;
  return (
    <section class="felt plain" aria-label={table.title}>
      {seats.map(
        ({ place, seat }) => place !== "me" && <Nameplate key={place} table={table} seat={seat} place={place} />,
      )}
      <Middle wins={Boolean(table.rack?.can.includes("declare"))}>
        <Stock table={table} felt={felt} />
      </Middle>
      {seats
        .filter(({ seat }) => table.chairs[seat]?.is_dealt)
        .map(({ place, seat }) => (
          <Pile
            key={seat}
            table={table}
            felt={felt}
            seat={seat}
            place={seat === source ? "bl" : (PILES[place] ?? "")}
          />
        ))}
      <Tea />
    </section>
  );
}
