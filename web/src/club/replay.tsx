// A finished hand on the table's own felt, with every rack below it.
import { useState } from "preact/hooks";
import type { ClubReplay, Table } from "../protocol";
import { Felt } from "../table/felt";
import { Name } from "../table/nameplate";
import { ServerText } from "../ui/server-text";
import { Tiles } from "../ui/tile";
import { say } from "../words";
import { go, here, urlOf } from "./address";
import { ask } from "./session";
import { tell } from "./words";

/** Stepping replaces the address, so that it can be bookmarked and Back leaves the replay. */
const showTurn = (turn: number) => go(`${location.pathname}?turn=${turn}`, true);

function Sharing({ shared }: { shared: string | null }) {
  const [note, setNote] = useState("");
  const change = (action: "share" | "withdraw") =>
    ask(`${here().path.split("?")[0]}/${action}`).then(
      (answer) => {
        setNote(answer.type === "refusal" ? answer.text : "");
        go(location.href, true);
      },
      () => setNote(tell("noAnswer")),
    );
  const copy = async (url: string) => {
    try {
      await navigator.clipboard.writeText(url);
      setNote(say("copied"));
    } catch {
      setNote(say("notCopied"));
    }
  };
  return (
    <div class="sharing">
      {shared && <p>{tell("shareNote")}</p>}
      {shared && <input readOnly value={urlOf(shared)} aria-label={tell("share")} />}
      <div class="row">
        {shared && (
          <button type="button" class="press gold" onClick={() => copy(urlOf(shared))}>
            {say("copy")}
          </button>
        )}
        <button type="button" class="press" onClick={() => change(shared ? "withdraw" : "share")}>
          {tell(shared ? "withdraw" : "share")}
        </button>
      </div>
      <p role="status">{note}</p>
    </div>
  );
}

export function Replay({ replay, title }: { replay: ClubReplay; title: string }) {
  const { felt, chairs, turn, last_turn } = replay;
  // The felt reads no more of a table than this, for someone who has no seat.
  const table = { title, felt, chairs, mine: null, rack: null, paused: false } as Table;
  const step = (word: "previous" | "next", to: number) => {
    const isPossible = to >= 0 && to <= last_turn;
    return (
      <button type="button" class="press" aria-disabled={!isPossible} onClick={() => isPossible && showTurn(to)}>
        {say(word)}
      </button>
    );
  };
  return (
    <div class="replay" data-replay={turn}>
      <div class={felt.needed ? "tall stage for-groups" : "tall stage"} inert>
        <Felt table={table} felt={felt} />
      </div>
      <section class="card racks">
        <h2>{replay.title}</h2>
        {replay.racks.map(({ seat, groups }) => (
          <div key={seat} class={`shown seat-${seat} ${felt.turn === seat ? "is-next" : ""}`} data-shown-rack>
            <Name chair={chairs[seat] ?? { name: "" }} />
            <div class="wood">
              {groups.map((tiles, at) => (
                <Tiles key={at} tiles={tiles} okey={felt.okey} />
              ))}
            </div>
          </div>
        ))}
      </section>
      <div class="stepper">
        <p aria-live="polite">
          <ServerText text={replay.told.join(" ") || replay.title} okey={felt.okey} />
        </p>
        {step("previous", turn - 1)}
        <input
          type="range"
          max={last_turn}
          value={turn}
          aria-label={say("stepThrough")}
          onChange={(event) => showTurn(event.currentTarget.valueAsNumber)}
        />
        {step("next", turn + 1)}
      </div>
      {replay.may_share && <Sharing shared={replay.shared} />}
    </div>
  );
}
