import { Tiles } from "./tile";

export const Logo = () => (
  <div class="emblem-row" aria-hidden="true">
    <Tiles tiles={["R7", "Y7", "B7", "K7"]} okey="R1" />
  </div>
);
