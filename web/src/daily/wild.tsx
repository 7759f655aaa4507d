// The indicator, and the okey that it makes.
import type { Felt } from "../protocol";
import { Tile } from "../ui/tile";
import { say } from "../words";

export const Wild = ({ felt }: { felt: Felt }) => (
  <div class="stock-row">
    {(["indicator", "okey"] as const).map((word) => (
      <div key={word} class="pile shown" data-okey={word === "okey" || undefined}>
        <span class="spot">
          <Tile tile={felt[word]} okey={felt.okey} />
        </span>
        <small>{say(word)}</small>
      </div>
    ))}
  </div>
);
