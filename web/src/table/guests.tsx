// A seat for someone without Discord: the host's link, and the guest's name.

import { useRef, useState } from "preact/hooks";
import { giveName } from "../net/socket";
import type { Standing, Table } from "../protocol";
import { state, update } from "../state";
import { Button } from "../ui/button";
import { Logo } from "../ui/logo";
import { say } from "../words";
import { request } from "./moves";

export function GuestName() {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    giveName(String(new FormData(event.currentTarget as HTMLFormElement).get("name")));
  };
  return (
    <section class="felt lobby" aria-label={say("okey")}>
      <Logo />
      <h1>{say("guestWelcome")}</h1>
      <form class="row naming" onSubmit={submit}>
        <input name="name" aria-label={say("guestName")} placeholder={say("guestName")} maxLength={24} required />
        <button type="submit" class="press gold">
          {say("join")}
        </button>
      </form>
      <p class="notes" role="status">
        {state.nameProblem ?? say("guestNote")}
      </p>
    </section>
  );
}

/** A panel of its own, so that the link is in view on the smallest screen. */
export function GuestLink({ url }: { url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "notCopied" | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("copied");
    } catch {
      field.current?.select();
      setOutcome("notCopied");
    }
  };
  return (
    <>
      <div class="row">
        <input
          ref={field}
          readOnly
          value={url}
          aria-label={say("inviteGuest")}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button kind="gold" label={say("copy")} act={copy} />
      </div>
      <b role="status">{outcome && say(outcome)}</b>
      <p>{say("guestLink")}</p>
    </>
  );
}

export function Guests({ table, standing }: { table: Table; standing: Standing }) {
  const invite = async () => {
    const answer = await request({ type: "guest", table: table.id });
    if (answer?.type === "guest link") update({ panel: { kind: "guest", url: answer.url } });
  };
  return (
    <>
      {standing.may_invite_guest && <Button label={say("inviteGuest")} act={invite} />}
      {standing.guests.map(({ value, title }) => (
        <Button
          key={value}
          label={title}
          act={() => request({ type: "unguest", table: table.id, guest: Number(value) })}
        />
      ))}
    </>
  );
}
