// Entering or correcting one hand. The server works out the score.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Figures, PadEntry, PadSheet } from "../protocol";
import { setUnsent, undo } from "./socket";
import { type Draft, newKey, state, update, word } from "./state";

export const BLANK: Figures = { left: null, pairs: false, penalties: 0, typed: null };
const PENALTY = 101;

function Toggle(props: { on: boolean; press: () => void; class?: string; children: ComponentChildren }) {
  return (
    <button type="button" class={props.class} aria-pressed={props.on} onClick={props.press}>
      {props.children}
    </button>
  );
}

export function Choices({ legend, children }: { legend: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices">{children}</div>
    </fieldset>
  );
}

function Whole(props: {
  label: string;
  hint: string;
  value: number | null;
  most: number;
  required?: boolean;
  set: (value: number | null) => void;
}) {
  return (
    <input
      type="number"
      inputMode="numeric"
      min={0}
      max={props.most}
      aria-label={props.label}
      placeholder={props.hint}
      required={props.required}
      value={props.value ?? ""}
      onInput={({ currentTarget: { value } }) => props.set(value === "" ? null : Number(value))}
    />
  );
}

/** A phone's number keys have no minus, so the sign is a button. */
function OwnScore(props: {
  name: string;
  typed: number | null;
  mostlyLost: boolean;
  set: (to: number | null) => void;
}) {
  const { name, typed, set } = props;
  const [sign, setSign] = useState(typed ? Math.sign(typed) : props.mostlyLost ? -1 : 1);
  const turn = () => {
    setSign(-sign);
    set(typed && -typed);
  };
  return (
    <div class="figures">
      <bdi>{name}</bdi>
      <button type="button" aria-label={`${name}: ${word("sign")} (${sign < 0 ? "−" : "+"})`} onClick={turn}>
        {sign < 0 ? "−" : "+"}
      </button>
      <Whole
        label={`${name}: ${word("own")}`}
        hint={word("own")}
        most={9999}
        value={typed && Math.abs(typed)}
        set={(value) => set(value && sign * Math.abs(value))}
      />
    </div>
  );
}

function submit(draft: Draft): void {
  const sent = { ...draft, key: newKey(), problem: undefined };
  const isChanged = state.unsent.some((other) => other.key === draft.key);
  state.draft = null;
  setUnsent(
    isChanged ? state.unsent.map((other) => (other.key === draft.key ? sent : other)) : [...state.unsent, sent],
  );
}

export function HandForm({ sheet, draft }: { sheet: PadSheet; draft: Draft }) {
  const { entry } = draft;
  const { winner, figures } = entry;
  const seats = sheet.hands.find((hand) => hand.stamp === draft.stamp)?.dealt ?? sheet.standing;
  const [typesOver] = useState(figures.some((told) => told.typed !== null));
  const side = (seat: number) => (sheet.teams ? seat % 2 : seat);
  const name = (seat: number) => sheet.names[seat] ?? "";
  const of = (seat: number) => figures[seat] ?? BLANK;
  const change = (changes: Partial<PadEntry>) => update({ draft: { ...draft, entry: { ...entry, ...changes } } });
  const tell = (seat: number, changes: Partial<Figures>) =>
    change({ figures: figures.map((told, at) => (at === seat ? { ...told, ...changes } : told)) });
  const counts = (seat: number) =>
    winner === null ? sheet.game === "101" : sheet.game !== "classic" && side(seat) !== side(winner);
  const needsColour = sheet.game === "banko" && (winner !== null || entry.shown !== null);
  const sharesPool = sheet.teams && sheet.game === "classic";
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit(draft);
      }}
    >
      <Choices legend={word("whoFinished", { number: draft.number })}>
        {[...seats, null].map((seat) => (
          <Toggle
            key={seat}
            on={seat === winner}
            press={() => change({ winner: seat, doublings: seat === null ? [] : entry.doublings })}
          >
            {seat === null ? word("nobody") : name(seat)}
          </Toggle>
        ))}
      </Choices>
      {winner !== null && (
        <Choices legend={word("how")}>
          {sheet.doublings.map((way) => {
            const others = entry.doublings.filter((other) => other !== way);
            const on = others.length < entry.doublings.length;
            return (
              <Toggle key={way} on={on} press={() => change({ doublings: on ? others : [...others, way] })}>
                {word(way)}
              </Toggle>
            );
          })}
        </Choices>
      )}
      {sheet.can_show && (
        <Choices legend={word("whoShowed")}>
          {seats.map((seat) => (
            <Toggle
              key={seat}
              on={seat === entry.shown}
              press={() => change({ shown: seat === entry.shown ? null : seat })}
            >
              {name(seat)}
            </Toggle>
          ))}
        </Choices>
      )}
      {needsColour && (
        <Choices legend={word("colour")}>
          {[0, 1, 2, 3].map((colour) => (
            <Toggle
              key={colour}
              class={`colour-${colour}`}
              on={colour === entry.colour}
              press={() => change({ colour })}
            >
              {word(`colour${colour}`)}
            </Toggle>
          ))}
        </Choices>
      )}
      {seats.some(counts) && (
        <fieldset>
          <legend>{word("sum")}</legend>
          {seats.filter(counts).map((seat) => (
            <div class="figures" key={seat}>
              <bdi>{name(seat)}</bdi>
              <Whole
                label={word("left", { name: name(seat) })}
                hint={sheet.game === "101" ? word("closed") : ""}
                most={404}
                required={(sheet.game === "banko" || of(seat).pairs) && of(seat).typed === null}
                value={of(seat).left}
                set={(left) => tell(seat, { left })}
              />
              <Toggle on={of(seat).pairs} press={() => tell(seat, { pairs: !of(seat).pairs })}>
                {word("pairs")}
              </Toggle>
            </div>
          ))}
        </fieldset>
      )}
      {sheet.game === "101" && (
        <details open={figures.some((told) => told.penalties) || undefined}>
          <summary>{word("penalties")}</summary>
          {seats.map((seat) => (
            <div class="figures" key={seat}>
              <bdi>{name(seat)}</bdi>
              <Whole
                label={`${name(seat)}: ${word("penalties")}`}
                hint="0"
                most={9999}
                value={of(seat).penalties || null}
                set={(penalties) => tell(seat, { penalties: penalties ?? 0 })}
              />
              <button type="button" onClick={() => tell(seat, { penalties: of(seat).penalties + PENALTY })}>
                +{PENALTY}
              </button>
            </div>
          ))}
        </details>
      )}
      <details open={typesOver || undefined}>
        <summary>{word("typeOver")}</summary>
        {seats
          .filter((seat) => !sharesPool || seat < 2)
          .map((seat) => (
            <OwnScore
              key={seat}
              name={sharesPool ? `${name(seat)} & ${name(seat + 2)}` : name(seat)}
              typed={of(seat).typed}
              mostlyLost={sheet.game === "classic" || seat === winner}
              set={(typed) => tell(seat, { typed })}
            />
          ))}
      </details>
      <div class="choices">
        <button type="button" onClick={() => update({ draft: null })}>
          {word("back")}
        </button>
        <button type="submit" class="main" disabled={needsColour && entry.colour === null}>
          {word("write")}
        </button>
      </div>
      {draft.stamp > 0 && (
        <button
          type="button"
          class="risky"
          disabled={state.link !== "open"}
          onClick={() => {
            undo(draft.stamp);
            update({ draft: null });
          }}
        >
          {word("undo", { number: draft.number })}
        </button>
      )}
    </form>
  );
}
