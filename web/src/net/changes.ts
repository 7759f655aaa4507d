// After its first table, a socket is sent only what has changed.
import type { Protocol, Table } from "../protocol";

type Frame = Protocol["frame"];
type Part = Record<string | number, unknown>;

/** A copy with one value put in. The old table stays as it was, since tiles travel from it to the new. */
function put(part: unknown, [step, ...rest]: (string | number)[], value: unknown): unknown {
  if (step === undefined) return value;
  const copy = (Array.isArray(part) ? [...part] : { ...(part as Part) }) as Part;
  copy[step] = put(copy[step], rest, value);
  return copy;
}

/** For one socket: gives each frame back, with changes made into the whole table and the answer that they hold. */
export function joiningChanges(): (frame: Frame) => Frame[] {
  let last: Table | null = null;
  return (frame) => {
    if (frame.type === "table") last = frame;
    if (frame.type !== "changes") return [frame];
    last = frame.paths.reduce<unknown>((table, path, at) => put(table, path, frame.values[at]), { ...last }) as Table;
    return frame.done === null ? [last] : [last, { type: "done", id: frame.done }];
  };
}
