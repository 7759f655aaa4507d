// Results: a hand's result, the score sheet (yazboz), and the review.

import { Luck } from "../luck/card";
import type { Review, Scores, ShownRack, Step } from "../protocol";
import { type Panel, state, update } from "../state";
import { Button } from "../ui/button";
import { ServerText } from "../ui/server-text";
import { Tile, Tiles } from "../ui/tile";
import { say } from "../words";
import { Fairness } from "./fairness";
import { LaidTiles } from "./laid-groups";
import { request } from "./moves";
import { Name } from "./nameplate";
import { NextHand } from "./next-hand";

type ReviewPanel = Extract<Panel, { kind: "review" }>;

const signed = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

const Who = ({ scores, seat }: { scores: Pick<Scores, "names">; seat: number }) => (
  <span class={`marked seat-${seat}`}>
    <Name chair={{ name: scores.names[seat] ?? "" }} />
  </span>
);

const OpenRack = ({ rack, okey }: { rack: ShownRack; okey: string }) => (
  <div class="open-rack wood">
    {rack.groups.map((group, at) => (
      <Tiles key={at} tiles={group} okey={okey} />
    ))}
  </div>
);

/** Quick presses count from the step that was asked for, which may not be on show yet. */
let wanted = 0;

async function look(panel: ReviewPanel, step: number | null): Promise<void> {
  wanted = step ?? 0;
  const answer = await request({ type: "review", table: panel.scores.table, hand: panel.hand, step });
  const now = state.panel;
  if (now?.kind !== "review" || now.hand !== panel.hand) return;
  if (answer?.type === "review") update({ panel: { ...now, review: answer } });
  else if (answer?.type === "step") update({ panel: { ...now, step: answer } });
  else update({ panel: null });
}

function openReview(scores: Scores, hand: number): void {
  const panel: ReviewPanel = { kind: "review", scores, hand, review: null, step: null };
  update({ panel });
  look(panel, null);
}

export function ResultBody({ scores }: { scores: Scores }) {
  const { result, closing } = scores;
  const inOrder = result?.scores.toSorted(
    (a, b) => Number(b.seat === result.winner) - Number(a.seat === result.winner),
  );
  return (
    <>
      {closing && (
        <ol class="placings">
          {closing.placings.map(({ seat, mark, points, note }) => (
            <li key={seat}>
              <span class="mark">{mark}</span> <Who scores={scores} seat={seat} /> <b>{points}</b> <small>{note}</small>
            </li>
          ))}
        </ol>
      )}
      {closing && closing.notes.length > 0 && <p class="notes">{closing.notes.join("\n")}</p>}
      {closing && result && <h3>{result.headline}</h3>}
      <div class="open-racks">
        {result &&
          [0, 1].map((column) => (
            <p key={column} class="column-headings" aria-hidden={column > 0}>
              <small class="change">{say("thisHand")}</small> <small class="total">{say("total")}</small>
            </p>
          ))}
        {result &&
          inOrder?.map(({ seat, change, total, note }) => {
            const rack = result.racks.find((shown) => shown.seat === seat);
            return (
              <div key={seat} class={seat === result.winner ? "reckoning winner" : "reckoning"}>
                <p>
                  <Who scores={result} seat={seat} />
                  {seat === result.winner && result.last_tile && (
                    <span class="last" title={say("lastTile")}>
                      <small>{say("lastTile")}</small> <Tile tile={result.last_tile} okey={result.okey} />
                    </span>
                  )}
                  <span class="change">{signed(change)}</span> <b class="total">{total}</b>
                </p>
                {note && <small>{note}</small>}
                {rack && rack.groups.length > 0 && <OpenRack rack={rack} okey={result.okey} />}
              </div>
            );
          })}
      </div>
      {result && <p class="notes">{result.notes.join(" ")}</p>}
      {result && <Fairness proof={say("link", { hash: result.link })} />}
    </>
  );
}

export function ResultButtons({ scores }: { scores: Scores }) {
  const { result, closing } = scores;
  const rematch = () => {
    update({ panel: null });
    request({ type: "rematch", table: scores.table });
  };
  return (
    <>
      {result && <Button label={say("review")} act={() => openReview(scores, result.hand)} />}
      <NextHand hasClock />
      {closing?.again && state.welcome?.may_sit && !state.welcome.is_guest && (
        <Button kind="gold" label={closing.again} act={rematch} />
      )}
    </>
  );
}

export const LastResult = ({ scores }: { scores: Scores | null }) =>
  scores?.result ? <Button label={say("result")} act={() => update({ panel: { kind: "result", scores } })} /> : null;

export function Sheet({ scores }: { scores: Scores | null }) {
  if (!scores?.sheet.length) return <p>{say("emptySheet")}</p>;
  const [first] = scores.sheet;
  const start = first?.totals.map((total, seat) => total - (first.changes[seat] ?? 0)) ?? [];
  return (
    <table class="yazboz">
      <thead>
        <tr>
          <td />
          {scores.names.map((name) => (
            <th key={name} scope="col">
              <Name chair={{ name }} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {start.some(Boolean) && (
          <tr>
            <td />
            {start.map((points, seat) => (
              <td key={seat}>{points}</td>
            ))}
          </tr>
        )}
        {scores.sheet.map(({ hand, winner, changes }) => (
          <tr key={hand}>
            <th scope="row">
              <button
                type="button"
                aria-label={say("reviewOf", { number: hand })}
                onClick={() => openReview(scores, hand)}
              >
                {hand}
              </button>
            </th>
            {changes.map((change, seat) => (
              <td key={seat}>
                {seat === winner ? <mark>{signed(change ?? 0)}</mark> : change === null ? "" : signed(change)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{say("total")}</th>
          {scores.sheet.at(-1)?.totals.map((total, seat) => (
            <td key={seat}>{total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Chart({ scores, review }: { scores: Scores; review: Review }) {
  const highest = Math.max(1, ...review.distances.flat());
  const y = (distance: number) => 100 - (distance / highest) * 92;
  const line = (distances: number[], nth: number) =>
    distances
      .map((distance, at) => `${20 + (at * 300) / Math.max(1, distances.length - 1)},${y(distance) + nth * 1.5}`)
      .join(" ");
  const told = review.seats.map(
    (seat, nth) => `${scores.names[seat]}: ${review.distances[nth]?.[0]} → ${review.distances[nth]?.at(-1)}`,
  );
  return (
    <figure class="chart">
      <figcaption>{say("distances")}</figcaption>
      <svg viewBox="0 0 324 110" role="img" aria-label={told.join("; ")}>
        {[0, highest].map((mark) => (
          <text key={mark} x="0" y={y(mark) + 5}>
            {mark}
          </text>
        ))}
        {review.seats.map((seat, nth) => (
          <polyline key={seat} class={`seat-${seat}`} points={line(review.distances[nth] ?? [], nth)} />
        ))}
      </svg>
      <p>
        {review.seats.map((seat) => (
          <span key={seat} class="key">
            <svg viewBox="0 0 30 6" aria-hidden="true">
              <polyline class={`seat-${seat}`} points="0,3 30,3" />
            </svg>
            <Name chair={{ name: scores.names[seat] ?? "" }} />
          </span>
        ))}
      </p>
    </figure>
  );
}

function Moment({ scores, step }: { scores: Scores; step: Step }) {
  return (
    <>
      <p class="told" aria-live="polite">
        <b>{step.title}</b> <ServerText text={step.told.join(" ")} okey={step.okey} />
      </p>
      <div class="open-racks">
        {step.racks.map((rack) => (
          <div key={rack.seat} class="reckoning">
            <p>
              <Who scores={scores} seat={rack.seat} />
            </p>
            <OpenRack rack={rack} okey={step.okey} />
          </div>
        ))}
      </div>
      <div class="open-rack">
        {step.groups.map((group) => (
          <span key={group.number} class={`laid seat-${group.owner}`}>
            <LaidTiles group={group} okey={step.okey} />
            <span class="number">{group.number}</span>
          </span>
        ))}
      </div>
    </>
  );
}

export function ReviewBody({ panel }: { panel: ReviewPanel }) {
  const { review, step } = panel;
  const scores = { ...panel.scores, names: review?.names ?? panel.scores.names };
  if (!review) return <p role="status">{say("thinking")}</p>;
  if (step) return <Moment scores={scores} step={step} />;
  return (
    <>
      {review.luck && <Luck card={review.luck} table={scores.table} />}
      {review.lessons && <p>{say(review.lessons.length ? "costliest" : "noLessons")}</p>}
      {review.lessons?.map((lesson) => (
        <button type="button" key={lesson.step} class="card" onClick={() => look(panel, lesson.step)}>
          <b>{lesson.title}</b>
          <span>
            <ServerText text={lesson.made} okey={lesson.okey} />
          </span>
          <span>
            <ServerText text={lesson.better} okey={lesson.okey} />
          </span>
        </button>
      ))}
      <Chart scores={scores} review={review} />
    </>
  );
}

export function ReviewButtons({ panel }: { panel: ReviewPanel }) {
  const { review, step } = panel;
  if (!review) return null;
  if (!step)
    return (
      <>
        <Button label={say("stepThrough")} act={() => look(panel, 0)} />
        <NextHand hasClock />
      </>
    );
  const go = (label: string, find: () => number | undefined) => (
    <button
      type="button"
      class="press"
      aria-disabled={find() === undefined}
      onClick={() => look(panel, find() ?? wanted)}
    >
      {label}
    </button>
  );
  return (
    <>
      <Button label={say("overview")} act={() => update({ panel: { ...panel, step: null } })} />
      {go(say("previous"), () => review.steps.findLast((end) => end < wanted))}
      {go(say("next"), () => review.steps.find((end) => end > wanted))}
    </>
  );
}
