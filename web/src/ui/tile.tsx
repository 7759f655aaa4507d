// A tile. Each colour has a shape of its own, the same as in chat.
import { type Colour, faceOf, nameOf } from "./faces";

const SHAPES: Record<Colour, string> = {
  R: "M10 18C3 13 1 10 1 6.6A4.6 4.6 0 0 1 10 5a4.6 4.6 0 0 1 9 1.6C19 10 17 13 10 18z",
  Y: "M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16z",
  B: "M10 0l8.5 10L10 20 1.5 10z",
  K: "M3 3h14v14H3z",
};
const STAR = "M10 .5l2.8 6.3 6.9.7-5.2 4.6 1.5 6.8L10 15.4l-6 3.5 1.5-6.8L.3 7.5l6.9-.7z";
const CLOVER =
  "M10 10C3 6 6 0 10 2c4-2 7 4 0 8 4-7 10-4 8 0 2 4-4 7-8 0 7 4 4 10 0 8-4 2-7-4 0-8-4 7-10 4-8 0-2-4 4-7 8 0z";

const Shape = ({ path, kind }: { path: string; kind: string }) => (
  <svg class={kind} viewBox="0 0 20 20" aria-hidden="true">
    <path d={path} />
  </svg>
);

interface Props {
  /** Null for a tile that lies face down. */
  tile: string | null;
  okey: string;
  /** The faces that an okey on the table stands for. */
  standsFor?: string[];
}

export function Tile({ tile, okey, standsFor = [] }: Props) {
  if (tile === null) return <span class="tile back" role="img" aria-label={nameOf(tile, okey)} />;
  const { colour, number } = faceOf(standsFor[0] ?? tile, okey);
  const emblem = tile === okey ? "wild" : tile === "J" ? "joker" : "";
  const ink = standsFor.length > 1 ? "any" : colour;
  return (
    <span class={`tile ink-${ink} ${emblem}`} data-tile={tile} role="img" aria-label={nameOf(tile, okey)}>
      {emblem && <Shape kind="emblem" path={emblem === "wild" ? STAR : CLOVER} />}
      <b>{number}</b>
      {ink !== "any" && <Shape kind="suit" path={SHAPES[colour]} />}
    </span>
  );
}

export const Tiles = ({ tiles, okey }: { tiles: string[]; okey: string }) => (
  <span class="tiles">
    {tiles.map((tile, at) => (
      <Tile key={at} tile={tile} okey={okey} />
    ))}
  </span>
);
