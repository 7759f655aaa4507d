// A player's place at the table, with the clock that runs on their turn.
import { useEffect, useState } from "preact/hooks";
import type { Chair, Table } from "../protocol";
import { state } from "../state";
import { Icon } from "../ui/icons";
import { say } from "../words";

const URGENT_SECONDS = 10;

export function Clock({ seconds }: { seconds: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => tick(performance.now()), 500);
    return () => clearInterval(ticking);
  }, []);
  if (state.clockEnds === null) return null;
  const left = Math.max(0, Math.ceil((state.clockEnds - performance.now()) / 1000));
  const [large, small] = left >= 3600 ? [left / 3600, (left / 60) % 60] : [left / 60, left % 60];
  const shown = `${Math.floor(large)}${left >= 3600 ? "h" : ":"}${String(Math.floor(small)).padStart(2, "0")}`;
  return (
    <span class={`clock ${left <= URGENT_SECONDS ? "urgent" : ""}`} role="timer" style={{ "--left": left / seconds }}>
      {shown}
    </span>
  );
}

export const Name = ({ chair }: { chair: Pick<Chair, "name"> }) => (
  <bdi class="name">
    {chair.name.startsWith("🤖") && <Icon name="computer" />}
    {chair.name.replace(/^🤖/u, "")}
  </bdi>
);

const Fact = ({ label, kind, children }: { label: string; kind: string; children: preact.ComponentChildren }) => (
  <span class={`fact ${kind}`} role="img" aria-label={label} title={label}>
    {children}
  </span>
);

export function Nameplate({ table, seat, place }: { table: Table; seat: number; place: string }) {
  const [chair, felt] = [table.chairs[seat], table.felt];
  if (!chair || !felt) return null;
  const { opening } = chair;
  const isOnTurn = felt.turn === seat && !table.paused;
  const note = !chair.is_dealt ? say("out") : chair.status === "here" ? "" : say(chair.status);
  const opened = opening?.pairs
    ? say("pairsCount", { count: opening.worth })
    : say("openedWith", { points: opening?.worth ?? 0 });
  return (
    <div
      class={`plate at-${place} seat-${seat} ${isOnTurn ? "on-turn" : ""} ${note ? "absent" : ""}`}
      data-seat={place === "me" && table.rack ? undefined : seat}
      aria-current={isOnTurn}
      style={{ "--held": chair.tiles }}
    >
      <span class="who">
        <Name chair={chair} />
        {chair.side !== null && (
          <Fact kind="side" label={say("side", { side: "AB"[chair.side] ?? "" })}>
            {"AB"[chair.side]}
          </Fact>
        )}
      </span>
      <span class="facts">
        <b class="points">{chair.points}</b>
        {chair.deals && (
          <Fact kind="dealer" label={say("dealer")}>
            <Icon name="die" />
          </Fact>
        )}
        {felt.needed && (
          <Fact kind="held" label={say("tilesHeld", { count: chair.tiles })}>
            <Icon name="tile" />
            {chair.tiles}
          </Fact>
        )}
        {opening && (
          <Fact kind="opened" label={opened}>
            {opening.pairs ? `${opening.worth}×2` : opening.worth}
          </Fact>
        )}
        {note && <small>{note}</small>}
        {isOnTurn && !chair.is_computer && chair.status === "here" && <Clock seconds={table.seconds} />}
      </span>
    </div>
  );
}
