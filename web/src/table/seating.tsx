// A table's seats and house rules: the ways in, the host's lock, the lobby's own rules, and voting someone out.

import type { Choice, Fixture, Seek, Standing, Table, Terms } from "../protocol";
import { toast, update } from "../state";
import { Button } from "../ui/button";
import { language, say } from "../words";
import { Guests } from "./guests";
import { request } from "./moves";

interface Props {
  table: Table;
  standing: Standing;
}

const Card = ({ choice, act, toggles }: { choice: Choice; act: () => unknown; toggles?: boolean }) => (
  <button type="button" class="card" aria-pressed={toggles ? choice.chosen : undefined} onClick={act}>
    <b>{choice.title}</b> {choice.note && <span>{choice.note}</span>}
  </button>
);

/** For someone without a seat: it seats them at once if it can, and otherwise shows the ways in. */
export function Join({ table, kind }: { table: Table; kind: string }) {
  const { standing } = table;
  if (!standing?.why || table.stage === "closed") return null;
  const canSit = standing.ways[0]?.value === "sit";
  const act = () => (canSit ? request({ type: "join" }) : update({ panel: { kind: "ways" } }));
  return (
    <Button kind={standing.is_waiting ? "" : kind} label={say(standing.is_waiting ? "waiting" : "join")} act={act} />
  );
}

export function JoinChoices({ table, standing }: Props) {
  const seek = (way: string) => request({ type: "seek", table: table.id, way: way as Seek["way"] });
  return (
    <>
      <p>{standing.why}</p>
      <div class="cards stacked">
        {standing.ways.map((way) => (
          <Card key={way.value} choice={way} act={() => seek(way.value)} />
        ))}
      </div>
      {standing.is_waiting && <Button label={say("stopWaiting")} act={() => seek("none")} />}
    </>
  );
}

function OwnRules({ table, terms }: { table: Table; terms: Terms }) {
  const toggle = (toggled: Choice) => {
    const on = terms.switches.filter((choice) => choice.chosen !== (choice === toggled));
    request({ type: "switches", table: table.id, on: on.map((choice) => choice.value) });
  };
  const pick = (label: string, choices: Choice[], act: (value: string) => unknown) => (
    <select
      key={label}
      aria-label={label}
      value={choices.find((choice) => choice.chosen)?.value}
      onChange={(event) => act(event.currentTarget.value)}
    >
      {choices.map(({ value, title }) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <div class="row">
        {pick(say("hands"), terms.hands, (hands) => request({ type: "hands", table: table.id, hands: Number(hands) }))}
        {pick(say("pace"), terms.paces, (pace) => request({ type: "pace", table: table.id, seconds: Number(pace) }))}
      </div>
      {terms.choices.map((values) =>
        pick(values[0]?.note ?? "", values, (chosen) => request({ type: "rule", table: table.id, chosen })),
      )}
      {terms.switches.map((choice) => (
        <label key={choice.value} class="tick">
          <input type="checkbox" checked={choice.chosen} onChange={() => toggle(choice)} /> {choice.title}
        </label>
      ))}
      <p class="notes">{table.lobby?.counting}</p>
    </>
  );
}

function Vote({ table, standing }: Props) {
  const vote = (seat: number | null) => request({ type: "vote out", table: table.id, seat });
  if (!standing.candidates.length) return <p>{table.notice ?? say("tooFewToVote")}</p>;
  return (
    <>
      <p>{say("voteOut")}</p>
      <div class="cards">
        {standing.candidates.map((choice) => (
          <Card
            key={choice.value}
            choice={choice}
            toggles
            act={() => vote(choice.chosen ? null : Number(choice.value))}
          />
        ))}
      </div>
      {table.notice && <p class="notes">{table.notice}</p>}
      {standing.candidates.some((choice) => choice.chosen) && <Button label={say("unvote")} act={() => vote(null)} />}
    </>
  );
}

function Hosting({ table, standing }: Props) {
  const invite = async (who: number | string) => {
    const answer = await request({ type: "invite", table: table.id, who });
    if (answer?.type !== "done") return;
    update({ panel: null });
    toast(say("invited"));
  };
  const byName = (event: SubmitEvent) => {
    event.preventDefault();
    invite(String(new FormData(event.currentTarget as HTMLFormElement).get("name")));
  };
  const lock = () => request({ type: "lock", table: table.id, locked: !table.locked });
  return (
    <>
      <p>{say(table.locked ? "hostingLocked" : "hosting")}</p>
      {standing.askers.map(({ value, title }) => (
        <Button key={value} kind="gold" label={title} act={() => invite(Number(value))} />
      ))}
      {table.locked && (
        <form class="inviting" onSubmit={byName}>
          <div class="row">
            <input name="name" aria-label={say("inviteName")} placeholder={say("inviteName")} maxLength={40} required />
            <button type="submit" class="press">
              {say("invite")}
            </button>
          </div>
        </form>
      )}
      <Button label={say(table.locked ? "unlock" : "lock")} act={lock} />
    </>
  );
}

export function Options({ table, standing }: Props) {
  const terms = standing.may_arrange && table.lobby?.terms;
  // The first note of a locked table says so, as the host has just been told.
  const notes = table.notes.slice(Number(standing.is_host && table.locked));
  return (
    <>
      {terms && <OwnRules table={table} terms={terms} />}
      {table.stage === "playing" && <Vote table={table} standing={standing} />}
      {standing.is_host ? <Hosting table={table} standing={standing} /> : null}
      <Guests table={table} standing={standing} />
      {notes.length > 0 && <p class="notes">{notes.join(" ")}</p>}
    </>
  );
}

/** Whether **Options…** would have anything to offer. */
export const hasOptions = ({ standing, lobby, stage, fixture }: Table): boolean =>
  Boolean(
    standing &&
      !standing.why &&
      !fixture &&
      (standing.is_host || stage === "playing" || (standing.may_arrange && lobby?.terms)),
  );

export const roundEnds = ({ ends_at }: Fixture): string =>
  say("roundEnds", { time: new Date(1000 * ends_at).toLocaleTimeString(language(), { timeStyle: "short" }) });
