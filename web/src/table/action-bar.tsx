// Between the table and the rack: whose turn it is, what to do, and the buttons for doing it.

import type { ComponentChildren } from "preact";
import { CoachPointer, Onwards, PositionPointer, PositionText } from "../learn/position";
import { page } from "../net/socket";
import type { Felt, Rack, Table } from "../protocol";
import { arrangeAs, sortBy, undo, worthOf } from "../rack/arrangement";
import { state, update } from "../state";
import { Button } from "../ui/button";
import { faceName } from "../ui/faces";
import { Icon } from "../ui/icons";
import { bidiIsolated, say, type Word } from "../words";
import { HintButtons, HintText } from "./hint";
import { Messages } from "./messages";
import { arrangedOpening, askForHint, followPlan, layAll, layable, open, play, request, returnTaken } from "./moves";
import { Clock, Nameplate } from "./nameplate";
import { NextHand } from "./next-hand";
import { Join } from "./seating";
import { TutorialText, tutorialStep } from "./tutorial";

interface Props {
  table: Table;
  felt: Felt;
}

function turnWord({ phase, can, offer_is_good }: Rack, felt: Felt): Word | null {
  if (phase === "draw") {
    if (can.includes("pass")) return "takeOrPass";
    if (felt.happenings.at(-1)?.word === "return") return "drawAfterReturn";
    return offer_is_good ? "offerIsGood" : felt.needed ? "drawOnly" : "drawOrTake";
  }
  if (phase !== "discard") return null;
  if (can.includes("declare")) return "wins";
  if (can.includes("return")) return "useTaken";
  if (can.includes("open") && !arrangedOpening().isEnough) return "canOpen";
  return can.includes("open") || can.includes("all") ? "playThenDiscard" : "discard";
}

const isAway = (table: Table) => table.mine !== null && table.chairs[table.mine]?.status === "away";

function betweenHands({ chairs, mine, is_alone }: Table): string {
  if (mine === null || !chairs[mine]?.is_ready) return say(is_alone ? "handOverAlone" : "handOver");
  const awaited = chairs.filter((chair) => !chair.is_computer && chair.status === "here" && !chair.is_ready);
  return say("waitingFor", { names: awaited.map((chair) => bidiIsolated(chair.name)).join(", ") });
}

function prompt({ table, felt }: Props): string {
  if (table.stage === "closed") return say(table.fixture && table.mine !== null ? "follows" : "matchOver");
  if (table.fixture?.is_sealed) return say("sealed");
  if (isAway(table)) return say("youAreAway");
  if (table.paused) return say("paused");
  if (felt.is_over) return betweenHands(table);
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
      {opening && !opening.isEnough && (
        <Button kind="gold" label={say("arrange")} act={() => arrangeAs(rack.opening)} />
      )}
      {layable().length > 0 && !can("return") && <Button kind="gold" label={say("lay")} act={layAll} />}
      {can("all") && <Button label={say("playAll")} act={() => followPlan("all")} />}
      {can("return") && <Button label={say("return")} act={returnTaken} />}
    </>
  );
}

interface ToolProps {
  word: Word;
  /** Its longer name, which has the word in it. */
  name?: Word;
  act: () => unknown;
  isIdle?: boolean;
  children: ComponentChildren;
}

export const Tool = ({ word, name = word, act, isIdle, children }: ToolProps) => (
  <button type="button" class="tool" aria-label={say(name)} title={say(name)} aria-disabled={isIdle} onClick={act}>
    {children}
    {say(word)}
  </button>
);

const Sample = ({ kind, digits }: { kind: string; digits: string }) => (
  <span class={`sample ${kind}`} aria-hidden="true">
    {[...digits].map((digit, at) => (
      <i key={at}>{digit}</i>
    ))}
  </span>
);

export const Tools = ({ felt, rack }: { felt: Felt; rack: Rack }) => (
  <>
    <Tool word="melds" name="byMelds" act={() => sortBy("melds")}>
      <Sample kind="melds" digits="456" />
    </Tool>
    {felt.pairs_count && (
      <Tool word="pairs" name="byPairs" act={() => sortBy("pairs")}>
        <Sample kind="pairs" digits="77" />
      </Tool>
    )}
    <Tool word="undo" act={undo} isIdle={!state.undo.length}>
      <Icon name="undo" />
    </Tool>
    {rack.has_hints && (
      <Tool word="hint" act={askForHint}>
        <Icon name="hint" />
      </Tool>
    )}
  </>
);

export function AfterMatchButtons({ table }: { table: Table }) {
  const { scores, welcome } = state;
  const again = scores?.table === table.id ? scores.closing?.again : null;
  const hasResult =
    scores?.table === table.id && !table.fixture?.is_sealed && (scores.result || scores.closing?.placings.length);
  return (
    <>
      {hasResult ? <Button label={say("result")} act={() => update({ panel: { kind: "result", scores } })} /> : null}
      <NextHand />
      {table.stage === "closed" && !table.fixture && welcome?.may_sit && !welcome.is_guest && (
        <>
          {!table.is_solo && <Button label={say("openTable")} act={() => request({ type: "join" })} />}
          {again && <Button kind="gold" label={again} act={() => request({ type: "rematch", table: table.id })} />}
        </>
      )}
    </>
  );
}

export function ActionBar({ table, felt }: Props) {
  const { rack } = table;
  const { hint } = state;
  const isMyTurn = rack?.phase === "draw" || rack?.phase === "discard";
  const onTurn = table.chairs[felt.turn ?? -1];
  const isTimed = felt.is_over
    ? table.stage === "playing" && !table.is_alone
    : !onTurn?.is_computer && onTurn?.status === "here";
  const clock = isTimed && !table.paused && <Clock seconds={table.seconds} />;
  const position = state.learning?.position;
  const gesture = rack && !hint && !position && !isAway(table) ? tutorialStep(felt, rack) : null;
  const lesson = position ? <PositionText position={position} /> : gesture && <TutorialText gesture={gesture} />;
  const isSolved = position?.is_solved;
  const kinds = Object.entries({
    "my-turn": isMyTurn,
    stacked: felt.needed && !felt.is_over,
    over: felt.is_over,
    hinting: hint,
    teaching: lesson && !hint,
    refusing: state.toast && !state.panel,
  }).flatMap(([kind, applies]) => (applies ? [kind] : []));
  return (
    <section class={`bar ${kinds.join(" ")}`} aria-label={table.chairs[table.mine ?? 0]?.name}>
      {!felt.needed && <Nameplate table={table} seat={table.mine ?? 0} place="me" />}
      <div class="words">
        <Messages
          prompt={prompt({ table, felt })}
          hint={hint && <HintText hint={hint} okey={felt.okey} />}
          lesson={lesson}
        />
        {!hint && clock}
      </div>
      <div class="tools">
        {hint ? <HintButtons hint={hint} /> : rack && !felt.is_over && !isSolved && <Tools felt={felt} rack={rack} />}
        {hint && clock}
        {!rack && !isAway(table) && <span class="watching">{say("watching")}</span>}
      </div>
      <div class="moves">
        {rack && rack.cost !== null && !felt.is_over && !rack.can.includes("declare") && (
          <output class="rack-cost" data-cost>
            {say("rackCost", { points: rack.cost })}
          </output>
        )}
        {isSolved && <Onwards position={position} />}
        {felt.is_over && !position && <AfterMatchButtons table={table} />}
        {!felt.is_over && rack && <Moves table={table} felt={felt} rack={rack} />}
        {!rack && isAway(table) && table.stage === "playing" && (
          <Button kind="gold" label={say("back")} act={() => request({ type: "back", table: table.id })} />
        )}
        <Join table={table} kind="gold" />
      </div>
      {position && <PositionPointer position={position} />}
      {page === "coached" && <CoachPointer />}
    </section>
  );
}
