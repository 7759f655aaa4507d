// A hint: the coach's move and reason, the groups that it has in mind, and offers to arrange or play them.

import { page } from "../net/socket";
import type { Hint } from "../protocol";
import { arrangeAs, isArrangedAs } from "../rack/arrangement";
import { update } from "../state";
import { Button } from "../ui/button";
import { ServerText } from "../ui/server-text";
import { Tiles } from "../ui/tile";
import { say } from "../words";
import { followPlan } from "./moves";

const MOST_USEFUL_SHOWN = 8;

/** For a learner, whose rack sorts itself: no groups, no lists of tiles, and no chances after a whole turn. */
const isBrief = () => page === "coached" || page === "learn";

export function HintText({ hint, okey }: { hint: Hint; okey: string }) {
  // The sentence for opening or laying has the groups in it already.
  const showsGroups = !isBrief() && !hint.turn.some((move) => /^(open|lay) /.test(move)) && !isArrangedAs(hint.groups);
  return (
    <div class="hint" role="status">
      <p>
        <ServerText text={isBrief() ? (hint.text.split("\n\n")[0] ?? "") : hint.text} />{" "}
        {!isBrief() && hint.useful.length > 0 && hint.useful.length <= MOST_USEFUL_SHOWN && (
          <span class="useful">
            {say("helpers")} <Tiles tiles={hint.useful} okey={okey} />
          </span>
        )}
      </p>
      {showsGroups && (
        <p class="meant">
          {hint.groups.map((group, at) => (
            <Tiles key={at} tiles={group} okey={okey} />
          ))}
        </p>
      )}
    </div>
  );
}

export const HintButtons = ({ hint }: { hint: Hint }) => (
  <>
    {hint.turn.length > 1 ? (
      <Button kind="gold" label={say("playTurn")} act={() => followPlan("hint")} />
    ) : (
      !isBrief() && !isArrangedAs(hint.groups) && <Button label={say("arrange")} act={() => arrangeAs(hint.groups)} />
    )}
    <Button label={say("close")} act={() => update({ hint: null })} />
  </>
);
