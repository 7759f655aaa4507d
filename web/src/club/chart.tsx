// A player's rating after each of their matches.
import { useEffect, useState } from "preact/hooks";
import type { ClubChart } from "../protocol";
import { language } from "../words";
import { ask } from "./session";
import { tell } from "./words";

const FIRST_RATING = 1000;

const dayText = (seconds = 0) => new Date(seconds * 1000).toLocaleDateString(language(), { dateStyle: "medium" });

export function Chart({ path }: { path: string }) {
  const [chart, setChart] = useState<ClubChart | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    ask(path).then(
      (answer) => (answer.type === "chart" ? setChart(answer) : answer.type === "refusal" && setProblem(answer.text)),
      () => setProblem(tell("noAnswer")),
    );
  }, [path]);
  const ratings = [FIRST_RATING, ...(chart?.ratings ?? [])];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, at) => `${at / (ratings.length - 1)},${(high - rating) / (high - low || 1)}`);
  return (
    <section class="card chart">
      <h2>{tell("rating")}</h2>
      {chart?.ratings.length ? (
        <>
          <svg viewBox="0 -0.05 1 1.1" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={points.join(" ")} />
          </svg>
          <small>
            <span>{dayText(chart.times[0])}</span>
            <span>{dayText(chart.times.at(-1))}</span>
          </small>
          <p>{tell("ratingRange", { low, high, now: ratings.at(-1) ?? 0 })}</p>
        </>
      ) : (
        <p>{problem || "…"}</p>
      )}
    </section>
  );
}
