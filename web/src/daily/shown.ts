// The rack, its moves and its animations read `state.table`, so the daily rack is put there as a table with one chair.
import type { DailyRack } from "../protocol";
import type { ShownTable } from "../state";

export function showable(daily: DailyRack): ShownTable {
  const { id, title, move, felt, rack } = daily;
  return {
    ...{
      type: "table",
      id,
      title,
      move,
      felt,
      rack,
      daily,
      game: daily.goal ? "101" : "classic",
      stage: "playing",
      mine: 0,
    },
    ...{ chairs: [], notes: [], notice: null, host: null, fixture: null, standing: null, lobby: null, talk: null },
    ...{
      paused: false,
      is_alone: true,
      is_challenge: false,
      low_wins: false,
      locked: false,
      is_solo: true,
      seconds: 0,
      seconds_left: null,
      commitment: "",
    },
  };
}
