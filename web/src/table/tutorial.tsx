// The first turns of a newcomer who has skipped the lessons, taught by pointing.
import { useLayoutEffect, useRef } from "preact/hooks";
import { endTutorial } from "../net/receive";
import type { Felt, Rack } from "../protocol";
import { readRack } from "../rack/arrangement";
import { boxOf, find } from "../rack/positions";
import { state } from "../state";
import { Icon } from "../ui/icons";
import { say, type Word } from "../words";

/** In milliseconds. */
const AIM_EVERY = 150;

export interface Gesture {
  word: Word;
  from: string;
  to: string;
}

/** A tile that the rack can spare: in no group, not wild, and not one that would cost a penalty. */
function spareTile(felt: Felt, rack: Rack): string {
  const loose = readRack().flatMap((reading) => (reading.group ? [] : reading.pieces));
  const spare = loose.findLast(({ tile }) => tile !== felt.okey && !rack.fits.some((fit) => fit.tile === tile));
  return spare ? `[data-piece="${spare.id}"]` : "[data-rack]";
}

function gestureFor(turns: number, felt: Felt, rack: Rack): Gesture | null {
  const at = (word: Word, selector: string) => ({ word, from: selector, to: selector });
  const hasBetterToDo = rack.can.some((action) => ["declare", "finish", "open", "return"].includes(action));
  if (rack.phase === "over" || hasBetterToDo) return null;
  if (turns < 2 && rack.phase === "draw") return { word: "teachDraw", from: "[data-stock]", to: "[data-rack]" };
  if (turns < 2 && rack.phase === "discard") {
    return { word: "teachDiscard", from: spareTile(felt, rack), to: "[data-discard]" };
  }
  const group = find("[data-lit]") ? "[data-lit]" : "[data-rack]";
  if (turns === 0) return at(felt.needed ? "teachGoal101" : "teachGoal", group);
  if (turns === 1) return { word: "teachArrange", from: spareTile(felt, rack), to: group };
  return turns === 2 ? at("teachOkey", "[data-okey]") : at("teachGroups", group);
}

export function Pointer({ from, to }: Gesture) {
  const hand = useRef<HTMLDivElement>(null);
  const aim = () => {
    for (const [name, box] of [["from", boxOf(from)] as const, ["to", boxOf(to)] as const]) {
      if (box) hand.current?.style.setProperty(`--${name}`, `${box.x + box.width / 2}px ${box.y + box.height / 2}px`);
    }
  };
  // Each render may have moved what it points at, and a tile may still be sliding to its place.
  useLayoutEffect(() => {
    aim();
    const aiming = setInterval(aim, AIM_EVERY);
    return () => clearInterval(aiming);
  });
  return (
    <div class="pointer" ref={hand}>
      <Icon name="hand" />
    </div>
  );
}

export const tutorialStep = (felt: Felt, rack: Rack): Gesture | null =>
  state.tutorial === null ? null : gestureFor(state.tutorial, felt, rack);

export function TutorialText({ gesture }: { gesture: Gesture }) {
  const { tutorial, table } = state;
  const [needed, phase] = [table?.felt?.needed, table?.rack?.phase];
  // On a phone that lies flat there is room for one sentence, so the goal waits until the first turn is over.
  const showsGoal =
    state.geometry.shape === "short" ? tutorial === 1 && phase === "wait" : tutorial === 0 && phase !== "wait";
  const goal = showsGoal ? say(needed ? "teachGoal101" : "teachGoal", { ...needed }) : "";
  return (
    <div class="lesson">
      <span role="status">
        {goal} <strong>{say(gesture.word, { ...needed })}</strong>
      </span>
      <button type="button" class="quiet" onClick={endTutorial}>
        {say("gotIt")}
      </button>
      {!state.held.length && !state.panel && <Pointer {...gesture} />}
    </div>
  );
}
