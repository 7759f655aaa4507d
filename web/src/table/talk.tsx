// Table talk: set phrases and çay. A remark takes over its speaker's plate for a moment, so it covers no tile.
import type { Table } from "../protocol";
import { state, update } from "../state";
import { say } from "../words";

/** In milliseconds. */
const SHOWN_FOR = 4000;

let heard = 0;

export function hearRemarks({ talk }: Table): void {
  state.remarks = state.remarks.filter(({ seat }) => talk && !talk.muted.includes(seat));
  for (const remark of talk?.remarks.filter(({ number }) => number > heard) ?? []) {
    heard = remark.number;
    state.remarks.push(remark);
    setTimeout(() => update({ remarks: state.remarks.filter((other) => other !== remark) }), SHOWN_FOR);
  }
}

export const isServedTea = (seat: number): boolean =>
  state.remarks.some(({ phrase, to }) => phrase === "tea" && (to === null || to === seat));

/** What the player said or was served, where the screen has no room for their own plate. */
export function remarkWithoutPlate(): string {
  const mine = state.table?.mine;
  const remark = state.remarks.findLast(({ seat, to }) => seat === mine || (to !== null && to === mine));
  return remark && document.querySelector<HTMLElement>(".plate.at-me")?.offsetWidth === 0 ? remark.text : "";
}

export function Bubble({ seat }: { seat: number }) {
  const remark = state.remarks.findLast((each) => each.seat === seat);
  if (!remark) return null;
  return (
    <span class="bubble" role="status" aria-label={remark.text}>
      {say(`say ${remark.phrase}`)}
    </span>
  );
}
