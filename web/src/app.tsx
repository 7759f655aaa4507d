// The whole page: one screen, which never scrolls.

import { useMemo } from "preact/hooks";
import { DailyScene } from "./daily/daily";
import { LearnMenu } from "./learn/menu";
import { page, resume } from "./net/socket";
import type { Felt as FeltView } from "./protocol";
import { Rack } from "./rack/rack";
import { revision, type ShownTable, type State, state, update } from "./state";
import { recall } from "./storage";
import { ActionBar } from "./table/action-bar";
import { Felt } from "./table/felt";
import { GuestName } from "./table/guests";
import { Lobby, NoTable } from "./table/lobby";
import { Messages } from "./table/messages";
import { confirm, request } from "./table/moves";
import { Overlay } from "./table/panels";
import { prefer } from "./table/settings-panel";
import { Button } from "./ui/button";
import { Icon } from "./ui/icons";
import { Logo } from "./ui/logo";
import { say, type Word } from "./words";

const STATUS_OF_LINK: Partial<Record<State["link"], Word>> = {
  "dead link": "deadLink",
  ended: "ended",
  "no link": "noLink",
  "no seat": "noSeat",
  "used link": "usedLink",
  "name wanted": "guestWelcome",
  "too many tabs": "tooManyTabs",
};

function HandNumber({ felt: { number, length } }: { felt: FeltView }) {
  return (
    <>
      <span>{length ? say("handOf", { ...length }) : say("hand", { number })}</span>
      <span aria-hidden="true">{length ? `${length.number}/${length.hands}` : `#${number}`}</span>
    </>
  );
}

function Header({ table }: { table: ShownTable | null | undefined }) {
  const { welcome } = state;
  const muted = !state.settings.sound;
  const isAtTable = page === "table";
  const other = table?.game === "101" ? "classic" : "101";
  const tool = (word: Word, icon: "sheet" | "menu" | "talk") => (
    <button
      type="button"
      class="tool"
      aria-label={say(word)}
      title={say(word)}
      onClick={() => update({ panel: { kind: icon } })}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <header>
      <h1>{table?.felt ? table.title : say("okey")}</h1>
      <p class="hand">{table?.felt && isAtTable && !table.is_challenge && <HandNumber felt={table.felt} />}</p>
      {welcome?.is_demo && welcome.may_sit && isAtTable && (
        <button
          type="button"
          class="press tour"
          aria-label={say(other === "101" ? "try101" : "tryClassic")}
          onClick={async () => {
            const hasScores = table?.stage === "playing" && (table.felt?.number ?? 0) > 1;
            if (!hasScores || (await confirm(say("giveUp")))) request({ type: "tour", preset: other });
          }}
        >
          {other === "101" ? "101" : say("okey")}
        </button>
      )}
      {table?.talk && tool("talk", "talk")}
      {isAtTable && tool("sheet", "sheet")}
      <button
        type="button"
        class="tool mute"
        aria-label={say("mute")}
        title={say("mute")}
        aria-pressed={muted}
        onClick={() => prefer({ sound: muted })}
      >
        <Icon name={muted ? "muted" : "sound"} />
      </button>
      {tool("menu", "menu")}
    </header>
  );
}

/** A page on the home screen has no address bar, and shares no storage with the browser. */
function PasteLink() {
  const follow = (event: SubmitEvent) => {
    event.preventDefault();
    location.hash =
      String(new FormData(event.currentTarget as HTMLFormElement).get("link"))
        .split("#")[1]
        ?.trim() ?? "";
  };
  return (
    <form class="row naming" onSubmit={follow}>
      <input name="link" aria-label={say("pasteLink")} placeholder={say("pasteLink")} pattern=".*#.+" required />
      <button type="submit" class="press">
        {say("followLink")}
      </button>
    </form>
  );
}

function StatusScreen({ word }: { word: Word }) {
  if (word === "guestWelcome") return <GuestName />;
  const needsLink = word !== "connecting" && word !== "noSeat" && word !== "usedLink" && word !== "tooManyTabs";
  return (
    <section class="felt lobby" aria-label={say("okey")}>
      <Logo />
      <h1>{say(word)}</h1>
      {word === "noSeat" && <p>{say("noSeatWhy")}</p>}
      {word === "usedLink" && <p>{say("usedLinkWhy")}</p>}
      {word === "noLink" && <p class="notes">{say("ownLink")}</p>}
      {needsLink && <p>{say("newLink")}</p>}
      {needsLink && <PasteLink />}
      {word === "deadLink" && recall("session") && <Button kind="gold" label={say("resume")} act={resume} />}
    </section>
  );
}

function Scene({ table }: { table: ShownTable | null }) {
  const felt = useMemo(() => table?.felt && <Felt table={table} felt={table.felt} />, [revision]);
  if (state.learning && !table) return <LearnMenu learning={state.learning} />;
  if (table?.daily) return <DailyScene table={table} />;
  if (table?.lobby) return <Lobby table={table} lobby={table.lobby} />;
  if (!table?.felt) return <NoTable table={table} />;
  return (
    <>
      {felt}
      <ActionBar table={table} felt={table.felt} />
      {table.rack && <Rack felt={table.felt} rack={table.rack} />}
    </>
  );
}

export function App() {
  const { table, geometry, link, panel } = state;
  const status = STATUS_OF_LINK[link] ?? (table === undefined ? "connecting" : null);
  const phase = table?.rack?.phase ?? (table?.felt?.is_over || table?.stage === "closed" ? "over" : "wait");
  const sizes = {
    "--slot": `${geometry.slot}px`,
    "--tile": `${geometry.tileHeight}px`,
    "--row": `${geometry.rowHeight}px`,
  };
  const header = useMemo(() => <Header table={table} />, [revision]);
  const hasBar = table?.felt && !table.lobby && !table.daily?.result;
  return (
    <main
      class={`${geometry.shape} ${status ? "status-screen" : ""}`}
      data-phase={status ? undefined : phase}
      style={sizes}
    >
      {status || table === undefined ? (
        <StatusScreen word={status ?? "connecting"} />
      ) : (
        <>
          {header}
          <Scene table={table} />
          {!hasBar && <Messages />}
        </>
      )}
      {panel && <Overlay key={panel.kind} panel={panel} />}
    </main>
  );
}
