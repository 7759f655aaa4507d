// Which neighbours on the rack make a group. This only lights them up: the server judges every move.
import { faceOf } from "../ui/faces";

export interface Group {
  kind: "meld" | "pair";
  /** The tiles as the server reads them, a run from low to high. */
  tiles: string[];
  value: number;
}

export interface GroupRules {
  okey: string;
  /** In classic Okey a 1 may follow 13. */
  wraps: boolean;
}

function meldValue(tiles: string[], { okey, wraps }: GroupRules): number {
  const known = tiles.flatMap((tile, at) => (tile === okey ? [] : [{ at, ...faceOf(tile, okey) }]));
  const first = known[0];
  const size = tiles.length;
  if (!first || size < 3) return 0;
  const values = [0];
  if (size <= 4 && known.every((face) => face.number === first.number)) {
    if (new Set(known.map((face) => face.colour)).size === known.length) values.push(size * first.number);
  }
  if (size <= 13 && known.every((face) => face.colour === first.colour)) {
    for (let low = 1; low + size - 1 <= (wraps ? 14 : 13); low++) {
      const fits = known.every((face) => face.number === ((low + face.at - 1) % 13) + 1);
      if (fits) values.push(size * low + (size * (size - 1)) / 2);
    }
  }
  return Math.max(...values);
}

/** A run may lie either way round. Where both ways are valid, it is read as it lies. */
export function readGroup(tiles: string[], rules: GroupRules): Group | null {
  const [one, other] = tiles;
  if (tiles.length === 2) {
    return one === other || tiles.includes(rules.okey) ? { kind: "pair", tiles, value: 0 } : null;
  }
  for (const order of [tiles, [...tiles].reverse()]) {
    const value = meldValue(order, rules);
    if (value) return { kind: "meld", tiles: order, value };
  }
  return null;
}

/**
 * The order in which tiles go on a laid run, and its end. They stay as they lie, at the end that they were put to,
 * wherever that fits. A set takes its tiles in any order.
 */
export function addition(
  tiles: string[],
  laid: string[],
  okey: string,
  atLowEnd: boolean,
): { tiles: string[]; isLow: boolean } {
  const known = laid.findIndex((tile) => tile !== okey);
  const lowest = faceOf(laid[known] ?? okey, okey).number - known;
  const numberOf = (tile: string) => faceOf(tile, okey).number;
  for (const isLow of [atLowEnd, !atLowEnd]) {
    const follows = (tile: string, nth: number) => {
      const number = isLow ? lowest - 1 - nth : lowest + laid.length + nth;
      return number >= 1 && number <= 13 && (tile === okey || numberOf(tile) === number);
    };
    const outwards = isLow ? tiles.toReversed() : tiles;
    const order = [outwards, outwards.toReversed()].find((each) => each.every(follows));
    if (order) return { tiles: order, isLow };
  }
  // They are for both ends, or for neither, which the server will say.
  const away = (tile: string) => (tile === okey ? 99 : Math.abs(numberOf(tile) - lowest - (laid.length - 1) / 2));
  return { tiles: tiles.toSorted((a, b) => away(a) - away(b)), isLow: atLowEnd };
}
