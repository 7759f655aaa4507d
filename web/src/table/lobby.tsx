// The table before a match: who sits where, and by what rules.

import { LearnLink } from "../learn/menu";
import type { Fixture, Lobby as LobbyView, Table } from "../protocol";
import { state, update } from "../state";
import { Button } from "../ui/button";
import { Icon } from "../ui/icons";
import { Logo } from "../ui/logo";
import { bidiIsolated, say } from "../words";
import { AfterMatchButtons } from "./action-bar";
import { request } from "./moves";
import { Avatar, Name } from "./nameplate";
import { hasOptions, Join, roundEnds } from "./seating";

interface Props {
  table: Table;
  lobby: LobbyView;
}

const LEVELS = ["easy", "medium", "hard"] as const;

function Chair({ table, lobby, at }: Props & { at: number }) {
  const chair = table.chairs[at];
  if (chair && !chair.is_computer) {
    return (
      <li class={`chair wood seat-${at}`}>
        <Avatar chair={chair} seat={at} />
        <Name chair={chair} />
        {at === table.host && table.chairs.length > 1 && <small>{say("host")}</small>}
        {chair.side !== null && <small>{say("side", { side: "AB"[chair.side] ?? "" })}</small>}
        {table.fixture && (
          <small>{chair.status === "left" ? say("left") : chair.is_absent ? "…" : say("isReady")}</small>
        )}
        {chair.cut && <small>{say("cutBy", { word: bidiIsolated(chair.cut) })}</small>}
      </li>
    );
  }
  const isTaken = at < lobby.size;
  const size = lobby.size + (isTaken ? -1 : 1);
  const mayChange = table.standing?.may_arrange && lobby.sizes.includes(size);
  return (
    <li class={isTaken ? "chair wood" : "chair empty"}>
      {isTaken && <Icon name="computer" />}
      {isTaken && <small>{say("computer")}</small>}
      {mayChange && (
        <button
          type="button"
          class="tool"
          aria-label={say(isTaken ? "removeComputer" : "addComputer")}
          onClick={() => request({ type: "resize", table: table.id, size })}
        >
          <Icon name={isTaken ? "close" : "plus"} />
        </button>
      )}
    </li>
  );
}

function Choices({ table, lobby }: Props) {
  const side = table.chairs[table.mine ?? 0]?.side ?? null;
  const mayArrange = table.standing?.may_arrange;
  return (
    <div class="row">
      {mayArrange && lobby.presets.length > 0 && (
        <Button label={say("rules")} act={() => update({ panel: { kind: "rules" } })} />
      )}
      {hasOptions(table) && <Button label={say("options")} act={() => update({ panel: { kind: "options" } })} />}
      {mayArrange && lobby.size > table.chairs.length && (
        <fieldset class="switch" aria-label={say("level")}>
          {LEVELS.map((level) => (
            <button
              type="button"
              key={level}
              aria-pressed={level === lobby.level}
              onClick={() => request({ type: "level", table: table.id, level })}
            >
              {say(level)}
            </button>
          ))}
        </fieldset>
      )}
      {side !== null && (
        <Button
          label={say("joinSide", { side: "BA"[side] ?? "" })}
          act={() => request({ type: "side", table: table.id, side: 1 - side })}
        />
      )}
    </div>
  );
}

/** A tournament has chosen the seats and the rules, so there is one thing to press. */
function Ready({ table, lobby, fixture }: Props & { fixture: Fixture }) {
  const own = table.mine === null ? undefined : table.chairs[table.mine];
  return (
    <section class="felt lobby" aria-label={table.title}>
      <Logo />
      <h2>
        <bdi>{table.title}</bdi>
      </h2>
      <p class="notes">{[fixture.name, lobby.counting, roundEnds(fixture)].join(" · ")}</p>
      <ul class="chairs">
        {[0, 1, 2, 3].map((at) => (
          <Chair key={at} table={table} lobby={lobby} at={at} />
        ))}
      </ul>
      <p>{say(own ? "whenReady" : "watching")}</p>
      <div class="row">
        {own && (own.is_absent || own.status === "left") && (
          <Button kind="gold large" label={say("ready")} act={() => request({ type: "join" })} />
        )}
      </div>
    </section>
  );
}

export function Lobby({ table, lobby }: Props) {
  if (table.fixture) return <Ready table={table} lobby={lobby} fixture={table.fixture} />;
  const isSeated = table.mine !== null;
  return (
    <section class="felt lobby" aria-label={table.title}>
      <Logo />
      <h2>{table.title}</h2>
      {lobby.rules.length > 0 && (
        <ul class="house-rules">
          {lobby.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      )}
      <p class="notes">{[lobby.counting, lobby.is_rematch && say("isRematch")].filter(Boolean).join(" · ")}</p>
      {table.notes.length > 0 && <p class="notes">{table.notes.join(" ")}</p>}
      <ul class="chairs">
        {[0, 1, 2, 3].map((at) => (
          <Chair key={at} table={table} lobby={lobby} at={at} />
        ))}
      </ul>
      {isSeated && <Choices table={table} lobby={lobby} />}
      <div class="row">
        {isSeated && <Button label={say("leave")} act={() => request({ type: "leave lobby", table: table.id })} />}
        {table.standing?.may_arrange && (
          <Button kind="gold large" label={say("start")} act={() => request({ type: "start", table: table.id })} />
        )}
        {isSeated && !state.welcome?.is_guest && (
          <Button label={say("cut")} act={() => update({ panel: { kind: "cut" } })} />
        )}
        <Join table={table} kind="gold large" />
        {!state.welcome?.may_sit && <p>{say("watching")}</p>}
      </div>
      {isSeated && lobby.may_call && !state.welcome?.is_guest && (
        <Button label={say("callForPlayers")} act={() => request({ type: "call", table: table.id })} />
      )}
      {isSeated && state.welcome?.teach && (
        <div class="row learn-offer">
          <small>{say("learnOffer")}</small> <LearnLink />
        </div>
      )}
      {state.welcome?.is_guest && <p>{say("guestWaits")}</p>}
    </section>
  );
}

/** Between matches. `table` is the last one, if the channel has had any. */
export function NoTable({ table }: { table: Table | null }) {
  const wasPlayed = table && state.scores?.closing?.placings.length;
  return (
    <section class="felt lobby" aria-label={say("okey")}>
      <Logo />
      <h2>{(table && state.scores?.closing?.headline) || say("noTable")}</h2>
      {table?.fixture && state.welcome?.may_sit && <p>{say("follows")}</p>}
      <div class="row">
        {wasPlayed ? <AfterMatchButtons table={table} /> : null}
        {!wasPlayed && !table?.fixture && state.welcome?.may_sit && (
          <Button kind="gold large" label={say("openTable")} act={() => request({ type: "join" })} />
        )}
      </div>
    </section>
  );
}
