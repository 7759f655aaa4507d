// The player's rack. Pieces keep their order in the page and are placed by transforms, so that they slide.
import { useMemo } from "preact/hooks";
import type { Felt, Rack as RackView } from "../protocol";
import { state } from "../state";
import { nameOf } from "../ui/faces";
import { Tile } from "../ui/tile";
import { say } from "../words";
import { type Reading, readRack } from "./arrangement";
import { pressGroup, pressPiece } from "./drag";
import { spotOfSlot } from "./positions";
import { choose, tapPiece, tapRack } from "./selection";
import { type Piece, piecesOf } from "./slots";

interface Props {
  felt: Felt;
  rack: RackView;
}

function PieceView({ piece, felt, rack, marks }: Props & { piece: Piece; marks: string[] }) {
  const { columns } = state.geometry;
  const isHeld = state.held.includes(piece.id);
  const at = (isHeld ? state.slots : (state.preview ?? state.slots)).indexOf(piece);
  const spot = state.parked.get(piece.id) ?? spotOfSlot(at);
  const isPlayable = piece.tile !== felt.okey && rack.fits.some((fit) => fit.tile === piece.tile);
  const classes = [...marks, isHeld && "held", state.parked.has(piece.id) && "parked", isPlayable && "playable"];
  const where = say("slot", { row: Math.floor(at / columns) + 1, slot: (at % columns) + 1 });
  const face = useMemo(() => <Tile tile={piece.tile} okey={felt.okey} />, [piece.tile, felt.okey]);
  return (
    <button
      type="button"
      class={`piece ${classes.filter(Boolean).join(" ")}`}
      data-piece={piece.id}
      style={{ translate: `${spot.x}px ${spot.y}px`, "--scale": spot.scale }}
      tabIndex={marks.includes("entry") ? 0 : -1}
      aria-pressed={state.selected.includes(piece.id)}
      aria-label={[nameOf(piece.tile, felt.okey), isPlayable && say("playable"), where].filter(Boolean).join(", ")}
      onPointerDown={(event) => pressPiece(event, piece)}
      onClick={(event) => tapPiece(piece, event)}
    >
      {face}
    </button>
  );
}

function Handle({ reading, felt }: { reading: Reading; felt: Felt }) {
  const { start, pieces, group } = reading;
  const { slot, tileHeight } = state.geometry;
  const spot = spotOfSlot(start);
  const sum = felt.needed && group?.kind === "meld" ? group.value : null;
  const names = pieces.map((piece) => nameOf(piece.tile, felt.okey)).join(", ");
  return (
    <button
      type="button"
      class={`handle ${group?.kind ?? ""}`}
      data-lit={group?.kind}
      tabIndex={-1}
      style={{ translate: `${spot.x}px ${spot.y + tileHeight}px`, width: `${pieces.length * slot}px` }}
      aria-label={group ? `✓ ${names}${sum ? `: ${sum}` : ""}` : names}
      onPointerDown={(event) => pressGroup(event, pieces)}
      onClick={() => choose(pieces)}
    >
      <span>{sum ?? (group ? "✓" : "")}</span>
    </button>
  );
}

function hinted(pieces: Piece[]): Piece[] {
  const wanted = state.hint?.move.split(" ") ?? [];
  return pieces.toReversed().filter((piece) => {
    const at = wanted.indexOf(piece.tile ?? "");
    return at >= 0 && wanted.splice(at, 1);
  });
}

export function Rack({ felt, rack }: Props) {
  const { incoming, slots, preview, geometry } = state;
  const inOrder = piecesOf(slots);
  const pieces = [...new Set([...inOrder, ...(incoming ? [incoming] : [])])].sort((a, b) => a.id - b.id);
  const readings = readRack(preview ?? slots);
  const lit = readings.flatMap((reading) => (reading.group ? reading.pieces : []));
  const entry = inOrder.find((piece) => piece.id === state.focus) ?? inOrder[0];
  const fresh = pieces.findLast((piece) => piece.tile !== null && piece.tile === rack.fresh);
  const advised = hinted(inOrder);
  const marksOf = (piece: Piece) =>
    Object.entries({
      lit: lit.includes(piece),
      entry: piece === entry,
      fresh: piece === fresh,
      advised: advised.includes(piece),
    })
      .filter(([, applies]) => applies)
      .map(([mark]) => mark);
  const size = { width: `${geometry.columns * geometry.slot}px`, height: `${geometry.rows * geometry.rowHeight}px` };
  return (
    <section class="rack wood" aria-label={say("rack")} data-seat={state.table?.mine}>
      {/* biome-ignore lint/a11y: the arrow keys move a chosen tile to a free slot, as a tap here does */}
      <div class="slots" data-rack style={size} onClick={tapRack} onContextMenu={(event) => event.preventDefault()}>
        {readings
          .filter((reading) => reading.pieces.length > 1)
          .map((reading) => (
            <Handle key={`handle ${reading.start}`} reading={reading} felt={felt} />
          ))}
        {pieces.map((piece) => (
          <PieceView key={piece.id} piece={piece} felt={felt} rack={rack} marks={marksOf(piece)} />
        ))}
      </div>
    </section>
  );
}
