// The page inside Discord: the sign-in screen, and the status shown in a small window.

import { App } from "../app";
import { resume } from "../net/socket";
import type { Table } from "../protocol";
import { state } from "../state";
import { Clock } from "../table/nameplate";
import { Button } from "../ui/button";
import { Logo } from "../ui/logo";
import { bidiIsolated, say } from "../words";
import { isSmall } from "./client";
import { signIn, stage } from "./sign-in";

interface Notice {
  text: string;
  advice?: string;
  retry?: () => void;
}

function notice(): Notice | null {
  const advice = say("useLink");
  if (stage.is === "waiting")
    return { text: say(stage.word), advice: stage.word === "askingConsent" ? advice : undefined };
  if (stage.is === "failed") return { text: say(stage.word), advice, retry: signIn };
  if (stage.is === "refused") return { text: stage.text, advice: stage.link_may_work ? advice : "", retry: signIn };
  if (state.link === "too many tabs") return { text: say("openElsewhere"), retry: resume };
  // Discord gives no second code to a frame that has signed in.
  if (state.link === "ended") return { text: say("ended"), advice: say("openAgain") };
  if (state.table === undefined && stage.isLate) return { text: say("botIsSilent"), advice, retry: resume };
  return null;
}

function Gate({ text, advice, retry }: Notice) {
  return (
    <main class={`${state.geometry.shape} status-screen`}>
      <section class="felt lobby gate" aria-label={say("okey")}>
        <Logo />
        <h1 aria-live="polite">{text}</h1>
        {/* The words themselves may be what failed to come. */}
        {retry && <Button kind="gold" label={say("tryAgain") || "↻"} act={retry} />}
        {advice && <p>{advice}</p>}
      </section>
    </main>
  );
}

const isMyTurn = (table: Table) => !table.paused && ["draw", "discard"].includes(table.rack?.phase ?? "");

function glanced(table: Table | null | undefined): string {
  if (state.link === "lost") return say("lost");
  if (!table) return say("noTable");
  if (table.stage === "closed") return say("matchOver");
  if (!table.felt) return table.title;
  if (table.paused) return say("paused");
  if (table.felt.is_over) return say("handOver");
  if (isMyTurn(table)) return say("yourTurn");
  return say("onTurn", { name: bidiIsolated(table.chairs[table.felt.turn ?? 0]?.name ?? "") });
}

/** No rack: a small window lies over other things, and may be in a screenshot of them. */
function Glance({ text }: { text: string | undefined }) {
  const { table } = state;
  const isPlaying = !text && table?.stage === "playing" && !table.felt?.is_over;
  return (
    <aside class={`glance ${isPlaying && isMyTurn(table) ? "mine" : ""}`}>
      <b role="status">{text ?? glanced(table)}</b>
      {isPlaying && <Clock seconds={1} />}
    </aside>
  );
}

export function Activity() {
  const standing = notice();
  return (
    <>
      {standing ? <Gate {...standing} /> : <App />}
      {isSmall && <Glance text={standing?.text} />}
    </>
  );
}
