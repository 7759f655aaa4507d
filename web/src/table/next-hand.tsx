// Asking for the next hand. With other people it is dealt when all have asked, or when the countdown ends.
import { state, update } from "../state";
import { Button } from "../ui/button";
import { say } from "../words";
import { request } from "./moves";
import { Clock } from "./nameplate";

export function NextHand({ hasClock = false }: { hasClock?: boolean }) {
  const { table } = state;
  if (table?.stage !== "playing" || !table.felt?.is_over || table.fixture?.is_sealed) return null;
  const message = { type: "next hand", table: table.id, hand: table.felt.number } as const;
  const ask = () => {
    update({ panel: null });
    request(message);
  };
  const mayAsk = table.standing && !table.standing.why && !table.chairs[table.mine ?? 0]?.is_ready;
  return (
    <>
      {mayAsk && <Button kind="gold" label={say("nextHand")} act={ask} />}
      {hasClock && !table.is_alone && !table.paused && <Clock seconds={table.seconds} />}
    </>
  );
}
