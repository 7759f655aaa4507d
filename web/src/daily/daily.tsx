// The daily rack: a table for one, with two tiles on offer in each turn, and afterwards the result.
import "./daily.css";
import { isInIframe } from "../activity/iframe";
import { showPage } from "../net/socket";
import type { DailyRack, DailyResult, DailyTurn, Felt, Rack as RackView, Table } from "../protocol";
import { selectedPieces } from "../rack/arrangement";
import { pressPile } from "../rack/drag";
import { Rack } from "../rack/rack";
import { type ShownTable, state, toast } from "../state";
import { Tools } from "../table/action-bar";
import { Middle } from "../table/felt";
import { Messages } from "../table/messages";
import { discard, fetchTile, followPlan, request, type Source } from "../table/moves";
import { Button } from "../ui/button";
import { nameOf } from "../ui/faces";
import { Tile, Tiles } from "../ui/tile";
import { say } from "../words";
import { Problem } from "./problem";
import { Wild } from "./wild";

interface Props {
  table: Table;
  daily: DailyRack;
  felt: Felt;
  rack: RackView;
}

const PAGES = [
  { page: "table", word: "dailyLeave", search: "" },
  { page: "daily", word: "daily", search: "?daily" },
  { page: "daily101", word: "daily101", search: "?daily101" },
] as const;

/** The address says which of them a page shows, so that a reload keeps it. */
export function DailyLink() {
  const daily = state.table?.daily;
  const here = daily?.goal ? "daily101" : daily ? "daily" : "table";
  if (!state.welcome?.may_sit || state.welcome.is_guest) return null;
  return (
    <>
      {PAGES.filter(({ page }) => page !== here).map(({ page, word, search }) =>
        isInIframe ? (
          <Button key={page} label={say(word)} act={() => showPage(page)} />
        ) : (
          <a key={page} class="press" href={search || location.pathname}>
            {say(word)}
          </a>
        ),
      )}
    </>
  );
}

const Today = ({ table, daily }: Props) =>
  daily.is_past ? <Button label={say("dailyToday")} act={() => request({ type: "today", day: table.id })} /> : null;

function Offer({ source, felt, rack }: Props & { source: Source }) {
  const isOpen = rack.can.includes(source);
  const tile = source === "take" ? (rack.left_pile[0] ?? null) : null;
  const isLifted = state.incoming && (state.incoming.tile === null) === (source === "draw");
  const label = say(source === "take" ? "dailyShown" : "dailyHidden");
  return (
    <button
      type="button"
      class={`pile ${isOpen ? "ready" : ""}`}
      {...{ [source === "take" ? "data-offer" : "data-stock"]: true }}
      aria-label={tile ? `${label}: ${nameOf(tile, felt.okey)}` : label}
      onPointerDown={(event) => pressPile(event, source)}
      onClick={() => fetchTile(source)}
    >
      <span class="spot">{isOpen && !isLifted && <Tile tile={tile} okey={felt.okey} />}</span>
      <small>{label}</small>
    </button>
  );
}

function DailyFelt(props: Props) {
  const { table, daily, felt, rack } = props;
  const top = rack.own_pile.at(-1);
  const wins = rack.can.includes("declare");
  const putDown = () => {
    const [piece, ...more] = selectedPieces();
    if (piece && !more.length) discard(piece);
    else toast(say(rack.phase === "draw" ? "dailyChoose" : "teachDiscard"));
  };
  return (
    <section class="felt daily" aria-label={table.title}>
      <div class="brief">
        <h2>{daily.progress}</h2>
        <p>{say("dailyGoal")}</p>
        <p>{daily.note ?? say("dailyTerms")}</p>
      </div>
      <Middle wins={wins}>
        <Wild felt={felt} />
      </Middle>
      <div class="offers">
        <Offer {...props} source="take" />
        <Offer {...props} source="draw" />
      </div>
      <button
        type="button"
        class={`pile at-br ${rack.phase === "discard" ? "ready" : ""}`}
        data-discard
        data-pile={0}
        aria-label={`${say("ownPile")}: ${top ? nameOf(top, felt.okey) : "–"}`}
        onClick={putDown}
      >
        <span class="spot">{top && <Tile tile={top} okey={felt.okey} />}</span>
        <small>{say("ownPile")}</small>
      </button>
    </section>
  );
}

const SQUARES: Record<string, string> = { "🟩": "sound", "🟨": "other", "🟥": "setback" };

/** Drawn, since not every system has these emoji. */
const Squares = ({ text }: { text: string }) => (
  <>
    {text
      .split(/([🟩🟨🟥])/u)
      .map((part, at) =>
        at % 2 ? <i key={at} class={`square ${SQUARES[part]}`} role="img" aria-label={part} /> : part,
      )}
  </>
);

function Played({ turn, okey }: { turn: DailyTurn | undefined; okey: string }) {
  if (!turn) return <td />;
  return (
    <td>
      <span>
        <small>{say(turn.took ? "dailyShown" : "dailyHidden")}</small>
        <Tiles tiles={[turn.came]} okey={okey} />→<Tiles tiles={[turn.went]} okey={okey} />
      </span>
    </td>
  );
}

function Result({ result, ...props }: Props & { result: DailyResult }) {
  const { table, daily, felt } = props;
  const { own, coach } = result;
  const share = () => request({ type: "share", day: table.id });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must be able to reach it
    <section class="felt daily-result" tabIndex={0} aria-label={say("result")}>
      <h2 aria-live="polite">{result.verdict}</h2>
      {result.answers.map(({ caption, melds }) => (
        <p key={caption} class="answer">
          <b>{caption}</b>
          {melds.map((meld, at) => (
            <Tiles key={at} tiles={meld} okey={felt.okey} />
          ))}
        </p>
      ))}
      {!daily.goal && (
        <>
          <p class="squares">
            <Squares text={result.squares} />
          </p>
          <small>
            <Squares text={say("dailyMarks")} />
          </small>
        </>
      )}
      <p>{result.streak}</p>
      {daily.note && <small>{daily.note}</small>}
      <div class="row">
        {result.is_shared ? (
          <b>✓ {say("dailyShared")}</b>
        ) : (
          <Button kind="gold" label={say("dailyShare")} act={share} />
        )}
        <Today {...props} />
      </div>
      {result.results.length > 0 && <h3>{say("dailyServer")}</h3>}
      <ul>
        {result.results.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {!daily.goal && (
        <table>
          <tr>
            <td />
            <th>{say("dailyYou")}</th>
            <th>{say("dailyCoach")}</th>
          </tr>
          {(own.length > coach.length ? own : coach).map((_, at) => (
            <tr key={at}>
              <th>{at + 1}</th>
              <Played turn={own[at]} okey={felt.okey} />
              <Played turn={coach[at]} okey={felt.okey} />
            </tr>
          ))}
        </table>
      )}
    </section>
  );
}

export function DailyScene({ table }: { table: ShownTable }) {
  const { daily, felt, rack } = table;
  if (!daily || !felt || !rack) return null;
  const props = { table, daily, felt, rack };
  if (daily.result) return <Result {...props} result={daily.result} />;
  if (daily.goal) return <Problem daily={daily} today={<Today {...props} />} />;
  const wins = rack.can.includes("declare");
  return (
    <>
      <DailyFelt {...props} />
      <section class="bar my-turn alone" aria-label={say("yourTurn")}>
        <div class="words">
          <Messages prompt={say(wins ? "wins" : rack.phase === "draw" ? "dailyChoose" : "teachDiscard")} />
        </div>
        <div class="tools">
          <Tools felt={felt} rack={rack} />
        </div>
        <div class="moves">
          {wins ? (
            <Button kind="gold" label={say("declare")} act={() => followPlan("declare")} />
          ) : (
            <Today {...props} />
          )}
        </div>
      </section>
      <Rack felt={felt} rack={rack} />
    </>
  );
}
