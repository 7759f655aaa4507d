// Table talk: set phrases and çay. A remark takes over its speaker's plate for a moment, so it covers no tile.
import type { Remark, Table } from "../protocol";
import { state, update } from "../state";
import { Button } from "../ui/button";
import { Icon, Tea } from "../ui/icons";
import { say } from "../words";
import { request } from "./moves";
import { Name } from "./nameplate";

/** In milliseconds. */
const SHOWN_FOR = 4000;
const PHRASES: Remark["phrase"][] = [
  "hello",
  "luck",
  "well played",
  "congratulations",
  "thanks",
  "sorry",
  "oops",
  "close",
  "lucky",
  "moment",
  "again",
  "bye",
];

let heard = 0;

export function hearRemarks({ talk }: Table): void {
  state.remarks = state.remarks.filter(({ seat }) => talk && !talk.muted.includes(seat));
  for (const remark of talk?.remarks.filter(({ number }) => number > heard) ?? []) {
    heard = remark.number;
    state.remarks.push(remark);
    setTimeout(() => update({ remarks: state.remarks.filter((other) => other !== remark) }), SHOWN_FOR);
  }
}

export const isServedTea = (seat: number): boolean =>
  state.remarks.some(({ phrase, to }) => phrase === "tea" && (to === null || to === seat));

/** What the player said or was served, where the screen has no room for their own plate. */
export function remarkWithoutPlate(): string {
  const mine = state.table?.mine;
  const remark = state.remarks.findLast(({ seat, to }) => seat === mine || (to !== null && to === mine));
  return remark && document.querySelector<HTMLElement>(".plate.at-me")?.offsetWidth === 0 ? remark.text : "";
}

export function Bubble({ seat }: { seat: number }) {
  const remark = state.remarks.findLast((each) => each.seat === seat);
  if (!remark) return null;
  return (
    <span class="bubble" role="status" aria-label={remark.text}>
      {say(`say ${remark.phrase}`)}
    </span>
  );
}

export function TalkPanel({ table }: { table: Table }) {
  const others = table.chairs.map((chair, seat) => ({ chair, seat })).filter(({ seat }) => seat !== table.mine);
  const people = others.filter(({ chair }) => !chair.is_computer);
  const isMuted = (seat: number) => Boolean(table.talk?.muted.includes(seat));
  const send = (phrase: Remark["phrase"], to: number | null = null) => {
    update({ panel: null });
    request({ type: "say", table: table.id, phrase, to });
  };
  return (
    <>
      {table.rack && (
        <>
          <div class="phrases">
            {PHRASES.map((phrase) => (
              <Button key={phrase} label={say(`say ${phrase}`)} act={() => send(phrase)} />
            ))}
          </div>
          <h3>
            <Tea /> {say("teaFor")}
          </h3>
          <div class="phrases">
            <Button label={say("wholeTable")} act={() => send("tea")} />
            {others.map(({ chair, seat }) => (
              <button type="button" key={seat} class="press" data-tea={seat} onClick={() => send("tea", seat)}>
                <Name chair={chair} />
              </button>
            ))}
          </div>
        </>
      )}
      {people.length > 0 && (
        <>
          <h3 id="muting">{say("muteSomeone")}</h3>
          <fieldset class="switch muting" aria-labelledby="muting">
            {people.map(({ chair, seat }) => (
              <button
                type="button"
                key={seat}
                aria-pressed={isMuted(seat)}
                onClick={() => request({ type: "mute", table: table.id, seat, muted: !isMuted(seat) })}
              >
                {isMuted(seat) && <Icon name="muted" />}
                <Name chair={chair} />
              </button>
            ))}
          </fieldset>
        </>
      )}
    </>
  );
}
