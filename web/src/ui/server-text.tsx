// A sentence from the server. Where it names a tile by its chat sign, the tile itself is shown.
import { state } from "../state";
import { nameOf } from "./faces";
import { Tile } from "./tile";

const COLOURS: Record<string, string> = { "❤️": "R", "🟡": "Y", "🔷": "B", "🔳": "K" };
const SIGN = /(⭐|🍀?(?:❤️|🟡|🔷|🔳)\u2060?(?:1[0-3]|[1-9])(?!\d))/u;

function tileOf(sign: string, okey: string): string {
  if (sign === "⭐") return okey;
  const colour = Object.keys(COLOURS).find((shape) => sign.startsWith(shape));
  return colour ? `${COLOURS[colour]}${sign.replace(/\D/g, "")}` : "J";
}

export function ServerText({ text, okey = state.table?.felt?.okey ?? "" }: { text: string | null; okey?: string }) {
  const shown = (tile: string) => (
    <span class="inline" role="img" aria-label={nameOf(tile, okey)}>
      <Tile tile={tile} okey={okey} />
    </span>
  );
  return (
    <>
      {text
        ?.split(SIGN)
        .map((part, at) => (at % 2 && (okey || !/^[🍀⭐]/u.test(part)) ? shown(tileOf(part, okey)) : part))}
    </>
  );
}
