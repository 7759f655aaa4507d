// A player's place at the table, and the clock that runs on a turn.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Chair, Table } from "../protocol";
import { state } from "../state";
import { Icon, Tea } from "../ui/icons";
import { Portrait } from "../ui/portrait";
import { say } from "../words";
import { Bubble, isServedTea } from "./talk";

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

/** A long name is cut short, but the mark of a guest after it is not. */
export function Name({ chair, hasIcon = true }: { chair: Pick<Chair, "name">; hasIcon?: boolean }) {
  const mark = say("guestMark").trim();
  const isGuest = mark !== "" && chair.name.endsWith(mark);
  return (
    <span class="named">
      <bdi class="name">
        {hasIcon && chair.name.startsWith("🤖") && <Icon name="computer" />}
        {(isGuest ? chair.name.slice(0, -mark.length) : chair.name).replace(/^🤖/u, "")}
      </bdi>
      {isGuest && <span class="guest">{mark}</span>}
    </span>
  );
}

/** As wide and high as --avatar. `note` says why the person is not playing their seat. */
export function Avatar({ chair, seat, note = "" }: { chair: Chair; seat: number; note?: string }) {
  const [failed, setFailed] = useState<string | null>(null);
  const label = note || (chair.is_computer ? say("computer") : "");
  const tea = !note && isServedTea(seat) && <Tea />;
  if (label) {
    return (
      <span class="avatar" role="img" aria-label={label} title={label}>
        {note ? <Icon name="moon" /> : tea || <Portrait seat={seat} />}
      </span>
    );
  }
  const { avatar, name } = chair;
  return (
    <span class="avatar" aria-hidden="true" data-initial={tea ? undefined : [...name][0]}>
      {tea || (avatar && avatar !== failed && <img src={avatar} alt="" onError={() => setFailed(avatar)} />)}
    </span>
  );
}

const Fact = ({ label, kind, children }: { label: string; kind: string; children: ComponentChildren }) => (
  <span class={`fact ${kind}`} role="img" aria-label={label} title={label}>
    {children}
  </span>
);

interface Props {
  table: Table;
  seat: number;
  place: string;
  /** The player's pile, where the plate holds it. */
  children?: ComponentChildren;
}

export function Nameplate({ table, seat, place, children }: Props) {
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
      data-seat={seat === table.mine && table.rack ? undefined : seat}
      aria-current={isOnTurn}
      style={{ "--held": chair.tiles }}
    >
      <Avatar chair={chair} seat={seat} note={note} />
      <span class="who">
        <Name chair={chair} hasIcon={false} />
      </span>
      <span class="facts">
        <span class="score">
          <b class="points">{chair.points}</b>
          {chair.side !== null && (
            <Fact kind="side" label={say("side", { side: "AB"[chair.side] ?? "" })}>
              {"AB"[chair.side]}
            </Fact>
          )}
        </span>
        {felt.needed && (
          <Fact kind="held" label={say("tilesHeld", { count: chair.tiles })}>
            {chair.tiles}
          </Fact>
        )}
        {opening && (
          <Fact kind="opened" label={opened}>
            {opening.pairs ? `${opening.worth}×2` : opening.worth}
          </Fact>
        )}
        {chair.deals && !opening && (
          <Fact kind="dealer" label={say("dealer")}>
            <Icon name="die" />
          </Fact>
        )}
        {note && !felt.needed && <small aria-hidden="true">{note}</small>}
      </span>
      {children}
      <Bubble seat={seat} />
    </div>
  );
}
