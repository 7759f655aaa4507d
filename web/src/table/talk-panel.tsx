// The panel for saying a phrase, ordering çay, and muting someone.
import type { Remark, Table } from "../protocol";
import { update } from "../state";
import { Button } from "../ui/button";
import { Icon, Tea } from "../ui/icons";
import { say } from "../words";
import { request } from "./moves";
import { Name } from "./nameplate";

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
