// The sheet, with what waits to be sent and what can be done next.
import type { PadSheet } from "../protocol";
import { BLANK, Choices } from "./form";
import { finish, setUnsent } from "./socket";
import { type Draft, newKey, nextNumber, state, update, word } from "./state";

const signed = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));
const begin = (draft: Draft) => update({ draft, notice: "", asksToFinish: false });

function Paper({ sheet }: { sheet: PadSheet }) {
  const hasLeader = sheet.places.some((place) => place > 1);
  return (
    <table aria-label={word("sheet")}>
      <thead>
        <tr>
          <th scope="col">#</th>
          {sheet.names.map((name, seat) => (
            <th scope="col" key={seat}>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheet.hands.map(({ stamp, entry, points, dealt }, index) => (
          <tr key={stamp}>
            <th scope="row">
              {sheet.may_write ? (
                <button
                  type="button"
                  aria-label={word("correct", { number: index + 1 })}
                  onClick={() => begin({ number: index + 1, stamp, entry, key: newKey() })}
                >
                  {index + 1} ✎
                </button>
              ) : (
                index + 1
              )}
            </th>
            {points.map((change, seat) => (
              <td key={seat} class={seat === entry.winner ? "won" : undefined}>
                {dealt.includes(seat) ? signed(change) : "·"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">=</th>
          {sheet.totals.map((total, seat) => (
            <td key={seat} class={hasLeader && sheet.places[seat] === 1 ? "leads" : undefined}>
              {String(total).replace("-", "−")}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** The kept entries follow the sheet's last hand, the refused one first. */
function enterAsNext(sheet: PadSheet): void {
  let number = sheet.hands.length;
  setUnsent(state.unsent.map((draft) => (draft.stamp ? draft : { ...draft, number: ++number, problem: undefined })));
}

function Unsent({ sheet, draft }: { sheet: PadSheet; draft: Draft }) {
  if (!draft.problem) return <p role="status">{word("kept", { number: draft.number })}</p>;
  const { winner, figures } = draft.entry;
  // A correction may have been refused because someone else's came first.
  const stamp = draft.stamp && (sheet.hands[draft.number - 1]?.stamp ?? 0);
  const told = sheet.names.flatMap((name, seat) => {
    const figure = seat === winner ? "★" : (figures[seat]?.typed ?? figures[seat]?.left ?? null);
    return figure === null ? [] : [`${name} ${figure}`];
  });
  return (
    <div class="problem" role="alert">
      <p>{draft.problem}</p>
      <p>{told.join(" · ") || word("nobody")}</p>
      <div class="choices">
        {sheet.may_write && !draft.stamp && (
          <button type="button" onClick={() => enterAsNext(sheet)}>
            {word("enterAs", { number: sheet.hands.length + 1 })}
          </button>
        )}
        {sheet.may_write && (
          <button type="button" onClick={() => begin({ ...draft, stamp })}>
            {word("change")}
          </button>
        )}
        <button type="button" onClick={() => setUnsent(state.unsent.filter((other) => other.key !== draft.key))}>
          {word("drop")}
        </button>
      </div>
    </div>
  );
}

function Finish({ sheet }: { sheet: PadSheet }) {
  const cannot = state.link !== "open" || state.unsent.length > 0;
  const ask = (asksToFinish: boolean) => update({ asksToFinish, notice: "" });
  if (!state.asksToFinish)
    return (
      <button type="button" disabled={cannot} onClick={() => ask(true)}>
        {word("finish")}
      </button>
    );
  const handIn = () => {
    finish(sheet.revision);
    ask(false);
  };
  return (
    <Choices legend={word("sure")}>
      <button type="button" class="main" disabled={cannot} onClick={handIn}>
        {word("finish")}
      </button>
      <button type="button" onClick={() => ask(false)}>
        {word("back")}
      </button>
    </Choices>
  );
}

export function Sheet({ sheet }: { sheet: PadSheet }) {
  const number = nextNumber();
  const enter = (winner: number | null) => {
    const entry = { winner, doublings: [], colour: null, shown: null, figures: sheet.names.map(() => BLANK) };
    begin({ number, stamp: 0, entry, key: newKey() });
  };
  return (
    <>
      <Paper sheet={sheet} />
      {state.unsent.map((draft) => (
        <Unsent key={draft.key} sheet={sheet} draft={draft} />
      ))}
      {sheet.status && <p class="status">{sheet.status}</p>}
      {sheet.may_write && sheet.takes_a_hand && (
        <Choices legend={word("whoFinished", { number })}>
          {sheet.standing.map((seat) => (
            <button key={seat} type="button" class="main" onClick={() => enter(seat)}>
              {sheet.names[seat]}
            </button>
          ))}
          <button type="button" onClick={() => enter(null)}>
            {word("nobody")}
          </button>
        </Choices>
      )}
      <p class="notes">{sheet.notes.join(" ")}</p>
      {state.notice && (
        <p class="problem" role="alert">
          {state.notice}
        </p>
      )}
      {sheet.may_write && <Finish sheet={sheet} />}
    </>
  );
}
