import { say } from "../words";

/** The hashes that prove a deal, out of the way until someone asks. */
export const Fairness = ({ proof }: { proof: string }) => (
  <details class="fairness">
    <summary>{say("fairness")}</summary>
    <p>{say("fairnessWhy")}</p>
    <p class="hash">{proof}</p>
  </details>
);
