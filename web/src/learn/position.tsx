// What a set position adds to the real table: its sentence, how the next move is made, and the way on.
import type { SetPosition } from "../protocol";
import { piecesOf } from "../rack/slots";
import { state } from "../state";
import { type Gesture, Pointer } from "../table/tutorial";
import { Button } from "../ui/button";
import { ServerText } from "../ui/server-text";
import { say } from "../words";
import { LearnLink, openCoachedHand, openPosition } from "./menu";

const BUTTON = ".bar .press.gold, .bar .moves .press";

function gestureFor(move: string): Gesture {
  const [word, tile, group] = move.split(" ");
  // Of twins, the later is the one in no group.
  const piece = `[data-piece="${piecesOf(state.slots).findLast((each) => each.tile === tile)?.id}"]`;
  const press: Gesture = { word: "howToPress", from: BUTTON, to: BUTTON };
  if (state.table?.rack?.can.includes("finish")) return press;
  if (word === "draw") return { word: "teachDraw", from: "[data-stock]", to: "[data-rack]" };
  if (word === "take") return { word: "howToTake", from: "[data-offer]", to: "[data-rack]" };
  if (word === "discard") return { word: "howToDiscard", from: piece, to: "[data-discard]" };
  if (word === "add" || word === "swap") return { word: "howToAdd", from: piece, to: `[data-group="${group}"]` };
  return press;
}

const isIdle = () => !state.held.length && !state.panel && !state.isMoving;

/** A button is always pointed at. A tile is only where that gives nothing away. */
export function PositionPointer({ position }: { position: SetPosition }) {
  const gesture = position.solution ? gestureFor(position.solution) : null;
  const isShown = position.is_guided || state.hint || gesture?.word === "howToPress";
  return gesture && isShown && isIdle() ? <Pointer {...gesture} /> : null;
}

export function CoachPointer() {
  const { hint } = state;
  return hint && isIdle() ? <Pointer {...gestureFor(hint.turn.length > 1 ? "" : hint.move)} /> : null;
}

export function PositionText({ position }: { position: SetPosition }) {
  const { solution, is_solved, text } = position;
  return (
    <div class="lesson" data-position={is_solved ? "solved" : "open"}>
      <span role="status">
        {is_solved && <strong>✓ {say("wellDone")} </strong>}
        <ServerText text={text.replace(/ ?🍀/u, "")} />
        {solution && <strong> {say(gestureFor(solution).word)}</strong>}
        {is_solved && position.leads_to_hand && ` ${say("kindDeal")}`}
      </span>
    </div>
  );
}

export function Onwards({ position: { following, leads_to_hand, table } }: { position: SetPosition }) {
  if (following) return <Button kind="gold" label={say("next")} act={() => openPosition(following)} />;
  if (leads_to_hand) return <Button kind="gold" label={say("coachedHand")} act={() => openCoachedHand(table.game)} />;
  return <LearnLink />;
}
