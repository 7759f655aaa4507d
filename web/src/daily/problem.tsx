// The daily 101: the rack alone, with nothing that sorts it. The melds that are lit are the answer.
import type { ComponentChildren } from "preact";
import type { DailyRack } from "../protocol";
import { ofKind, readRack, undo, worthOf } from "../rack/arrangement";
import { Rack } from "../rack/rack";
import { state, toast } from "../state";
import { Tool } from "../table/action-bar";
import { Messages } from "../table/messages";
import { confirm, request } from "../table/moves";
import { Button } from "../ui/button";
import { Icon } from "../ui/icons";
import { say } from "../words";
import { Wild } from "./wild";

function standing({ goal, felt, rack }: DailyRack): { text: string; warning: string } {
  const melds = ofKind(readRack(state.preview ?? state.slots), "meld");
  if (goal === "opening") {
    const points = worthOf(melds);
    return {
      text: say("dailyPoints", { points }),
      warning: points < (felt.needed?.points ?? 0) ? say("dailyLow") : "",
    };
  }
  const [laid, most] = [melds.flatMap((meld) => meld.pieces).length, rack.tiles.length - 1];
  return { text: say("dailyTiles", { laid, most }), warning: laid < most ? say("dailyUnfinished") : "" };
}

async function handIn(daily: DailyRack): Promise<void> {
  const melds = ofKind(readRack(), "meld").map(({ group }) => group?.tiles.join(" "));
  const { text, warning } = standing(daily);
  if (!melds.length) toast(say("noGroups"));
  else if (await confirm([`${text}.`, warning, say("dailySure")].filter(Boolean).join(" ")))
    request({ type: "play", table: daily.id, at_move: daily.move, move: `open ${melds.join(" | ")}`, sure: true });
}

export function Problem({ daily, today }: { daily: DailyRack; today: ComponentChildren }) {
  return (
    <>
      <section class="felt daily problem" aria-label={daily.title}>
        <div class="brief">
          <h2>{daily.progress}</h2>
          <p>{say(daily.goal === "opening" ? "dailyOpening" : "dailyFinish")}</p>
          <p>{daily.note ?? say("daily101Terms")}</p>
        </div>
        <Wild felt={daily.felt} />
        <b class="standing" aria-live="polite">
          {standing(daily).text}
        </b>
        {today}
      </section>
      <section class="bar my-turn alone" aria-label={say("yourTurn")}>
        <div class="words">
          <Messages prompt={say("dailyBuild")} />
        </div>
        <div class="tools">
          <Tool word="undo" act={undo} isIdle={!state.undo.length}>
            <Icon name="undo" />
          </Tool>
        </div>
        <div class="moves">
          <Button kind="gold" label={say("dailyHandIn")} act={() => handIn(daily)} />
        </div>
      </section>
      <Rack felt={daily.felt} rack={daily.rack} />
    </>
  );
}
