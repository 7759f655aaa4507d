// Between the table and the rack: whose turn it is, what to do, and the buttons for doing it.

import type { Felt, Rack, Table } from "../protocol";
import { ofKind, readRack, sortBy, worthOf } from "../rack/arrangement";
import { state, update } from "../state";
import { Button } from "../ui/button";
import { faceName } from "../ui/faces";
import { Icon } from "../ui/icons";
import { ServerText } from "../ui/server-text";
import { bidiIsolated, say, type Word } from "../words";
import {
  arrangedOpening,
  arrangeToOpen,
  askForHint,
  followPlan,
  layAll,
  layable,
  open,
  play,
  request,
  returnTaken,
} from "./moves";
import { Clock, Nameplate } from "./nameplate";
import { Join } from "./seating";

interface Props {
  table: Table;
  felt: Felt;
}

function turnWord({ phase, can, offer_is_good }: Rack, felt: Felt): Word | null {
  if (phase === "draw") {
    if (can.includes("pass")) return "takeOrPass";
    return offer_is_good ? "offerIsGood" : felt.needed ? "drawOnly" : "drawOrTake";
  }
  if (phase !== "discard") return null;
  if (can.includes("declare")) return "wins";
  if (can.includes("return")) return "useTaken";
  if (can.includes("open") && !arrangedOpening().isEnough) return "canOpen";
  return can.includes("open") || can.includes("all") ? "playThenDiscard" : "discard";
}

const isAway = (table: Table) => table.mine !== null && table.chairs[table.mine]?.status === "away";

function prompt({ table, felt }: Props): string {
  if (table.stage === "closed") return say(table.fixture && table.mine !== null ? "follows" : "matchOver");
  if (table.fixture?.is_sealed) return say("sealed");
  if (isAway(table)) return say("youAreAway");
  if (table.paused) return say("paused");
  if (felt.is_over) return say("handOver");
  const word = table.rack && turnWord(table.rack, felt);
  if (word) return say(word);
  return felt.last_move || say("onTurn", { name: bidiIsolated(table.chairs[felt.turn ?? 0]?.name ?? "") });
}

function Moves({ table, felt, rack }: Props & { rack: Rack }) {
  const can = (action: Rack["can"][number]) => rack.can.includes(action);
  if (isAway(table))
    return <Button kind="gold" label={say("back")} act={() => request({ type: "back", table: table.id })} />;
  if (can("finish")) return <Button kind="gold" label={say("finish")} act={() => followPlan("declare")} />;
  const opening = can("open") ? arrangedOpening() : null;
  const points = worthOf(opening?.readings ?? []);
  return (
    <>
      {can("declare") && <Button kind="gold" label={say("declare")} act={() => followPlan("declare")} />}
      {can("show") && (
        <Button kind="gold" label={say("show", { tile: faceName(felt.indicator) })} act={() => play("show")} />
      )}
      {can("pass") && <Button label={say("pass")} act={() => play("pass")} />}
      {opening?.isEnough && (
        <Button kind="gold" label={points ? say("open", { points }) : say("openPairs")} act={() => open()} />
      )}
      {opening && !opening.isEnough && <Button kind="gold" label={say("arrange")} act={arrangeToOpen} />}
      {layable().length > 0 && !can("return") && <Button kind="gold" label={say("lay")} act={layAll} />}
      {can("all") && <Button label={say("playAll")} act={() => followPlan("all")} />}
      {can("return") && <Button label={say("return")} act={returnTaken} />}
    </>
  );
}

/** What the rack's lit groups come to, against what an opening needs. */
function Progress({ table, felt }: Props) {
  if (!felt.needed || table.mine === null || table.chairs[table.mine]?.opening) return null;
  const readings = readRack(state.preview ?? state.slots);
  const [points, pairs] = [worthOf(ofKind(readings, "meld")), ofKind(readings, "pair").length];
  const [have, need] = pairs * 20 > points ? [pairs, felt.needed.pairs] : [points, felt.needed.points];
  const figures = `${have} / ${need}`;
  return (
    <output
      class={`progress ${have >= need ? "enough" : ""}`}
      data-progress
      style={{ "--share": Math.min(1, have / need) }}
    >
      {pairs * 20 > points ? say("pairsCount", { count: figures }) : figures}
    </output>
  );
}

export function Tools({ felt, rack }: { felt: Felt; rack: Rack }) {
  const sort = (by: "melds" | "pairs", word: Word, sample: string[]) => (
    <button
      type="button"
      class={`tool sample ${by}`}
      aria-label={say(word)}
      title={say(word)}
      onClick={() => sortBy(by)}
    >
      {sample.map((digit, at) => (
        <i key={at} aria-hidden="true">
          {digit}
        </i>
      ))}
    </button>
  );
  return (
    <>
      {sort("melds", "byMelds", ["4", "5", "6"])}
      {felt.pairs_count && sort("pairs", "byPairs", ["7", "7"])}
      {rack.has_hints && (
        <button type="button" class="tool" aria-label={say("hint")} title={say("hint")} onClick={askForHint}>
          <Icon name="hint" />
        </button>
      )}
    </>
  );
}

export function AfterMatchButtons({ table }: { table: Table }) {
  const { scores, welcome } = state;
  const hasResult =
    scores?.table === table.id && !table.fixture?.is_sealed && (scores.result || scores.closing?.placings.length);
  return (
    <>
      {hasResult ? <Button label={say("result")} act={() => update({ panel: { kind: "result", scores } })} /> : null}
      {table.stage === "closed" && !table.fixture && welcome?.may_sit && !welcome.is_guest && (
        <>
          <Button label={say("openTable")} act={() => request({ type: "join" })} />
          <Button kind="gold" label={say("rematch")} act={() => request({ type: "rematch", table: table.id })} />
        </>
      )}
    </>
  );
}

export function ActionBar({ table, felt }: Props) {
  const { rack } = table;
  const isMyTurn = rack?.phase === "draw" || rack?.phase === "discard";
  const isBreak = felt.is_over && table.stage === "playing";
  return (
    <section class={`bar ${isMyTurn ? "my-turn" : ""}`} aria-label={table.chairs[table.mine ?? 0]?.name}>
      <Nameplate table={table} seat={table.mine ?? 0} place="me" />
      <p class="prompt" aria-live="polite">
        <ServerText text={prompt({ table, felt })} />
      </p>
      <div class="tools">
        {rack && !felt.is_over && <Tools felt={felt} rack={rack} />}
        {rack && !felt.is_over && <Progress table={table} felt={felt} />}
        {rack && rack.cost !== null && !felt.is_over && (
          <output class="rack-cost" data-cost>
            {say("rackCost", { points: rack.cost })}
          </output>
        )}
        {!rack && !isAway(table) && <span class="watching">{say("watching")}</span>}
        {isBreak && <Clock seconds={table.seconds} />}
      </div>
      <div class="moves">
        {felt.is_over ? <AfterMatchButtons table={table} /> : rack && <Moves table={table} felt={felt} rack={rack} />}
        {!rack && isAway(table) && table.stage === "playing" && (
          <Button kind="gold" label={say("back")} act={() => request({ type: "back", table: table.id })} />
        )}
        <Join table={table} kind="gold" />
      </div>
    </section>
  );
}
