// Tiles, in the notation R5, K13, J.
import { say } from "../words";

export type Colour = "R" | "Y" | "B" | "K";

export interface Face {
  colour: Colour;
  number: number;
}

/** What a tile counts as if it is not wild. A false joker has the okey's face. */
export function faceOf(tile: string, okey: string): Face {
  const printed = tile === "J" ? okey : tile;
  return { colour: printed[0] as Colour, number: Number(printed.slice(1)) };
}

export function faceName(face: string): string {
  const { colour, number } = faceOf(face, face);
  return say(colour, { number });
}

export function nameOf(tile: string | null, okey: string): string {
  if (tile === null) return say("faceDown");
  if (tile === okey) return say("wild");
  return tile === "J" ? say("falseJoker", { face: faceName(okey) }) : faceName(tile);
}
