// Dialogs over the table: a question, the menu, the piles, a result.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DailyLink } from "../daily/daily";
import { LearnLink } from "../learn/menu";
import type { Question } from "../net/socket";
import type { Speak, Table } from "../protocol";
import { type Panel, state, update } from "../state";
import { remember } from "../storage";
import { onBack } from "../ui/back-button";
import { Button } from "../ui/button";
import { Icon } from "../ui/icons";
import { ServerText } from "../ui/server-text";
import { Tiles } from "../ui/tile";
import { LANGUAGES, language, loadWords, say, type Word } from "../words";
import { Fairness } from "./fairness";
import { GuestLink } from "./guests";
import { request } from "./moves";
import { LastResult, ResultBody, ResultButtons, ReviewBody, ReviewButtons, Sheet } from "./results";
import { hasOptions, JoinChoices, Options, roundEnds } from "./seating";
import { SettingsPanel } from "./settings-panel";
import { TalkPanel } from "./talk-panel";

interface Parts {
  title: ComponentChildren;
  body?: ComponentChildren;
  buttons?: ComponentChildren;
}

function close(isSure = false): void {
  if (state.panel?.kind === "question") state.panel.answer(isSure);
  update({ panel: null });
}

function closeAndAsk(question: Question): void {
  close();
  request(question);
}

async function speak(code: Speak["language"]): Promise<void> {
  remember("language", code);
  request({ type: "language", language: code });
  await loadWords(code);
  update({ hint: null });
}

function Menu({ table }: { table: Table | null | undefined }) {
  const show = (word: Word, kind: "piles" | "help" | "leave" | "options" | "settings") => (
    <Button label={say(word)} act={() => update({ panel: { kind } })} />
  );
  const isPlaying = table?.rack && table.stage === "playing" && !state.table?.daily && !state.learning;
  return (
    <>
      {table?.fixture && <p>{`${table.fixture.name} · ${roundEnds(table.fixture)}`}</p>}
      <div class="row">
        {show("settings", "settings")}
        {show("help", "help")}
        {isPlaying && show("piles", "piles")}
        <LearnLink />
        <DailyLink />
        {state.welcome?.setup_url && (
          <a class="press gold" href={state.welcome.setup_url} target="_blank" rel="noreferrer">
            {say("setUp")}
          </a>
        )}
        {state.welcome?.chat_url && (
          <a class="press" href={state.welcome?.chat_url} target="_blank" rel="noreferrer">
            {say("inChat")}
          </a>
        )}
        {table && hasOptions(table) && show("options", "options")}
        {isPlaying && !table.is_challenge && show("leave", "leave")}
      </div>
      <fieldset class="switch languages" aria-label={say("language")}>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <button
            type="button"
            key={code}
            lang={code}
            aria-pressed={code === language()}
            onClick={() => speak(code as Speak["language"])}
          >
            {name}
          </button>
        ))}
      </fieldset>
      {table?.commitment && <Fairness proof={say("commitment", { hash: table.commitment })} />}
    </>
  );
}

const HELP_CLASSIC: Word[] = ["helpWin", "helpScore"];
const HELP_BANKO: Word[] = ["helpWin", "helpScoreBanko"];
const HELP_DAILY: Word[] = ["dailyChoose", "helpWin", "dailyTerms"];
const HELP_101: Word[] = ["helpOpen", "teachTable", "helpScore101"];

function Help({ is101 }: { is101: boolean }) {
  const { table } = state;
  const scoring = is101 ? HELP_101 : table?.low_wins ? HELP_BANKO : HELP_CLASSIC;
  const points = table?.felt?.needed?.points ?? table?.lobby?.opening ?? 0;
  const goal = table?.daily?.goal;
  const daily: Word[] = goal ? ["dailyBuild", "daily101Terms"] : HELP_DAILY;
  const aim = goal === "opening" ? "dailyOpening" : goal ? "dailyFinish" : is101 ? "teachGoal101" : "teachGoal";
  const rest: Word[] = [
    ...(table?.daily ? daily : ["helpTurn" as const, ...scoring]),
    "helpWild",
    "teachArrange",
    "teachGroups",
    "keys",
  ];
  return (
    <>
      <p>{say(aim, { points })}</p>
      <div class="open-rack wood">
        {[
          ["B4", "B5", "B6"],
          ["R7", "Y7", "K7"],
          ["K9", "R1", "K11"],
        ].map((tiles) => (
          <Tiles key={tiles[0]} tiles={tiles} okey="R1" />
        ))}
      </div>
      <ul class="steps">
        {rest.map((word) => (
          <li key={word}>{say(word)}</li>
        ))}
      </ul>
    </>
  );
}

function Cut({ table }: { table: Table }) {
  const cut = (event: SubmitEvent) => {
    event.preventDefault();
    const word = String(new FormData(event.currentTarget as HTMLFormElement).get("word"));
    closeAndAsk({ type: "cut", table: table.id, word });
  };
  return (
    <form onSubmit={cut}>
      <p class="hash">{say("commitment", { hash: table.commitment })}</p>
      <p>{say("cutWhy")}</p>
      <div class="row">
        <input
          name="word"
          aria-label={say("cutWord")}
          placeholder={say("cutWord")}
          maxLength={32}
          required
          autocomplete="off"
        />
        <button type="submit" class="press gold">
          {say("cut")}
        </button>
      </div>
    </form>
  );
}

function partsAtTable(kind: Panel["kind"], table: Table): Parts {
  const { rack, felt, lobby } = table;
  if (kind === "talk") return { title: say("talk"), body: <TalkPanel table={table} /> };
  if (kind === "cut") return { title: say("cutTitle"), body: <Cut table={table} /> };
  if (kind === "ways" || kind === "options") {
    const Body = kind === "ways" ? JoinChoices : Options;
    const body = table.standing && <Body table={table} standing={table.standing} />;
    return { title: say(kind === "ways" ? "join" : "options").replace("…", ""), body };
  }
  if (kind === "rules") {
    const cards = lobby?.presets.map(({ value, title, note, chosen }) => (
      <button
        type="button"
        key={value}
        class="card"
        aria-pressed={chosen}
        onClick={() => closeAndAsk({ type: "preset", table: table.id, preset: value })}
      >
        <b>{title}</b> <span>{note}</span>
      </button>
    ));
    return { title: say("rules"), body: <div class="cards">{cards}</div> };
  }
  if (kind === "leave") {
    const press = (type: "vote" | "leave") => (
      <Button label={say(type)} act={() => closeAndAsk({ type, table: table.id })} />
    );
    if (table.fixture) return { title: say("leave"), body: <p>{say("leavingRound")}</p>, buttons: press("leave") };
    if (table.is_alone) return { title: say("leave"), body: <p>{say("leavingAlone")}</p>, buttons: press("leave") };
    return { title: say("leave"), body: <p>{say("leaving")}</p>, buttons: [press("vote"), press("leave")] };
  }
  const pile = (word: Word, tiles: string[] = []) => (
    <>
      <h3>{say(word)}</h3>
      <div class="open-rack">{tiles.length ? <Tiles tiles={tiles} okey={felt?.okey ?? ""} /> : "–"}</div>
    </>
  );
  return {
    title: say("piles"),
    body: [<p key="note">{say("pilesNote")}</p>, pile("leftPile", rack?.left_pile), pile("ownPile", rack?.own_pile)],
  };
}

function partsOf(panel: Panel): Parts {
  const { table } = state;
  switch (panel.kind) {
    case "question":
      return {
        title: <ServerText text={panel.text} />,
        body: panel.tiles.length ? (
          <div class="open-rack">
            <Tiles tiles={panel.tiles} okey={table?.felt?.okey ?? ""} />
          </div>
        ) : null,
        buttons: (
          <>
            <Button kind="gold" label={say("no")} act={() => close()} />
            <Button label={say("yes")} act={() => close(true)} />
          </>
        ),
      };
    case "result":
      return {
        title: panel.scores.closing?.headline ?? panel.scores.result?.headline ?? "",
        body: <ResultBody scores={panel.scores} />,
        buttons: <ResultButtons scores={panel.scores} />,
      };
    case "review":
      return {
        title: say("reviewOf", { number: panel.hand }),
        body: <ReviewBody panel={panel} />,
        buttons: <ReviewButtons panel={panel} />,
      };
    case "sheet":
      return {
        title: say("sheet"),
        body: <Sheet scores={state.scores} />,
        buttons: <LastResult scores={state.scores} />,
      };
    case "guest":
      return { title: say("inviteGuest"), body: <GuestLink url={panel.url} /> };
    case "menu":
      return { title: say("menu"), body: <Menu table={table} /> };
    case "settings":
      return { title: say("settings"), body: <SettingsPanel /> };
    case "help":
      return { title: say("help"), body: <Help is101={table?.game === "101"} />, buttons: <LearnLink /> };
    default:
      return table ? partsAtTable(panel.kind, table) : { title: say("noTable") };
  }
}

export function Overlay({ panel }: { panel: Panel }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, before] = [dialog.current, document.activeElement];
    element?.showModal();
    const stopListening = onBack(() => close());
    return () => {
      stopListening();
      element?.close();
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  const { title, body, buttons } = partsOf(panel);
  const phase = state.table?.rack?.phase;
  const isMissingTurn =
    (phase === "draw" || phase === "discard") && (panel.kind === "review" || panel.kind === "result");
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog, as a click beside it does here
    <dialog
      ref={dialog}
      class={`panel ${panel.kind}`}
      aria-labelledby="panel-title"
      onCancel={() => close()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="heading">
        <h2 id="panel-title">{title}</h2>
        {isMissingTurn && <Button kind="gold" label={say("yourTurn")} act={() => close()} />}
        {panel.kind !== "question" && (
          <button type="button" class="tool" aria-label={say("close")} onClick={() => close()}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {body && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must be able to reach it
        <section class="body" tabIndex={0} aria-labelledby="panel-title">
          {body}
        </section>
      )}
      <p role="alert" class="refusal">
        <ServerText text={state.toast} />
      </p>
      {buttons && <div class="row buttons">{buttons}</div>}
    </dialog>
  );
}
