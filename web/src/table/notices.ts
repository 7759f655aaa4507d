// News of the table, such as a penalty or a vote. Each is shown once, for long enough to read it.

import type { Table } from "../protocol";
import { readingTime, state, update } from "../state";

let timer = 0;

const linesOf = (table: Table | null | undefined) => table?.notice?.split("\n") ?? [];

export function announce(before: Table | null | undefined, table: Table, isNewHand: boolean): void {
  const penalties = table.felt?.penalties ?? [];
  const known = isNewHand ? Infinity : (before?.felt?.happenings.at(-1)?.number ?? 0);
  const fresh = [
    ...linesOf(table).filter((line) => !linesOf(before).includes(line)),
    ...penalties.filter(({ event }) => event > known).map(({ text }) => text),
  ];
  const stillTrue = [...linesOf(table), ...penalties.map(({ text }) => text)];
  state.notices = fresh.length ? fresh : state.notices.filter((line) => stillTrue.includes(line));
  if (!fresh.length) return;
  clearTimeout(timer);
  timer = setTimeout(() => update({ notices: [] }), 1500 + readingTime(fresh.join(" ")));
}
