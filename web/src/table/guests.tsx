// A seat for someone without Discord: the host's link, and the guest's name.

import { useEffect, useState } from "preact/hooks";
import { giveName } from "../net/socket";
import type { Standing, Table } from "../protocol";
import { state, toast } from "../state";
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

export function Guests({ table, standing }: { table: Table; standing: Standing }) {
  const [url, setUrl] = useState<string | null>(null);
  useEffect(() => setUrl(null), [standing.guests.length]);
  const invite = async () => {
    const answer = await request({ type: "guest", table: table.id });
    if (answer?.type === "guest link") setUrl(answer.url);
  };
  // Where the clipboard is barred, as in an iframe, the link can still be selected.
  const copy = () =>
    navigator.clipboard?.writeText(url ?? "").then(
      () => toast(say("copied")),
      () => {},
    );
  return (
    <>
      {standing.may_invite_guest && <Button label={say("inviteGuest")} act={invite} />}
      {standing.may_invite_guest && url && (
        <>
          <p>{say("guestLink")}</p>
          <div class="row">
            <input
              readOnly
              value={url}
              aria-label={say("inviteGuest")}
              onFocus={(event) => event.currentTarget.select()}
            />
            <Button kind="gold" label={say("copy")} act={copy} />
          </div>
        </>
      )}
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
