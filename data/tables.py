"""Tables, their hands and their moves."""

import json
import logging
from typing import Any, NamedTuple

from data import seasons
from data.database import Database, Session
from data.league import ledger
from data.league.entries import hand_entries
from data.league.movement import close_match
from okey.record import Record
from okey.table.state import Shown, Snapshot, Summary, TableState

log = logging.getLogger(__name__)

_MOVES = """(SELECT json_group_array(move) FROM (
    SELECT move FROM moves WHERE table_id = hands.table_id AND hand = hands.number ORDER BY number))"""


class PastHand(NamedTuple):
    state: TableState
    number: int
    record: Record
    summary: Summary


def _record(deal: str, moves: str) -> Record:
    return Record.model_validate({**json.loads(deal), "moves": json.loads(moves)})


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, state: TableState) -> TableState:
        async with self._database.transaction() as tx:
            (id,) = await tx.one(
                "INSERT INTO tables (server_id, channel_id, stage, state) VALUES (?, ?, 'lobby', '') RETURNING id",
                state.server,
                state.channel,
            )
            state = state.but(id=id)
            self._write(tx, state)
        return state

    async def save(self, before: Snapshot, after: Snapshot, now: float) -> Snapshot:
        """Commit a change: its moves, its scores and its league rows are one transaction."""
        state, hand = after.state, after.hand
        async with self._database.transaction() as tx:
            if hand and not before.hand:
                state = state.but(season=(await seasons.current(tx, state.server)).number)
            if hand and hand is not before.hand:
                known = 0
                if before.hand and before.state.hand == state.hand:
                    known = len(before.hand.table.events)
                else:
                    deal = Record.of(state.game, hand, after.proof).model_dump_json(exclude={"moves"})
                    tx.queue("INSERT INTO hands VALUES (?, ?, ?, NULL)", state.id, state.hand, deal)
                for number, event in enumerate(hand.table.events[known:], known + 1):
                    tx.queue("INSERT INTO moves VALUES (?, ?, ?, ?)", state.id, state.hand, number, str(event.move))
                if hand.table.result:
                    await self._finish_hand(tx, state, hand.table, now)
            if state.stage == "closed" and before.state.stage == "playing":
                state = state.but(movements=await close_match(tx, state, now))
            self._write(tx, state)
        return after._replace(state=state)

    async def _finish_hand(self, tx: Session, state: TableState, table: Any, now: float) -> None:
        assert state.match
        entries = hand_entries(state, table, now)
        await ledger.post(tx, entries)
        summary = Summary(
            dealt=state.dealt,
            counted=state.counted,
            winner=None if table.result.winner is None else state.dealt[table.result.winner],
            change=table.points,
            totals=state.match.points,
            out=tuple(seat for seat in state.dealt if seat not in state.match.standing),
            league={entry.player: entry.points for entry in entries if entry.kind == "hand"},
        ).model_dump_json()
        tx.queue("UPDATE hands SET summary = ? WHERE table_id = ? AND number = ?", summary, state.id, state.hand)

    def _write(self, tx: Session, state: TableState) -> None:
        tx.queue(
            "UPDATE tables SET stage = ?, started_at = ?, state = ? WHERE id = ?",
            state.stage,
            state.started_at,
            state.model_dump_json(),
            state.id,
        )

    async def save_shown(self, table: int, shown: Shown, live: bool = True) -> None:
        async with self._database.transaction() as tx:
            tx.queue("UPDATE tables SET shown = ?, live = ? WHERE id = ?", shown.model_dump_json(), live, table)

    async def load_live(self) -> list[tuple[Snapshot, Shown]]:
        """Every unfinished table, replayed. One that cannot be read is set aside, whole, and logged."""
        rows = await self._database.read.all(
            f"""SELECT id, server_id, state, shown, deal, {_MOVES} FROM tables
                LEFT JOIN hands ON table_id = id AND number = (SELECT max(number) FROM hands WHERE table_id = id)
                WHERE live ORDER BY id"""
        )
        loaded = []
        for id, server, state, shown, deal, moves in rows:
            try:
                loaded.append((self._replay(state, deal, moves), Shown.model_validate_json(shown)))
            except Exception as error:
                # The error's own text could quote the table's tiles.
                log.error("server=%d table=%d is unreadable (%s): set aside", server, id, type(error).__name__)
                async with self._database.transaction() as tx:
                    tx.queue("UPDATE tables SET stage = 'set_aside', live = 0 WHERE id = ?", id)
        return loaded

    def _replay(self, stored: str, deal: str | None, moves: str) -> Snapshot:
        state = TableState.model_validate_json(stored)
        if len(state.seats) > state.rules.seats[-1] or (deal is None) != (state.match is None):
            raise ValueError("the state does not agree with the hands")
        if deal is None:
            return Snapshot(state)
        record = _record(deal, moves)
        return Snapshot(state, record.replay(), record.proof)

    async def state(self, server: int, table: int) -> TableState | None:
        row = await self._database.read.one(
            "SELECT state FROM tables WHERE server_id = ? AND id = ? AND stage != 'set_aside'", server, table
        )
        return TableState.model_validate_json(row[0]) if row else None

    async def past_hand(
        self, server: int, *, channel: int | None = None, table: int | None = None, number: int | None = None
    ) -> PastHand | None:
        """The latest finished hand that matches. A live hand is never found."""
        where, value = ("id", table) if table is not None else ("channel_id", channel)
        row = await self._database.read.one(
            f"""SELECT state, number, deal, {_MOVES}, summary FROM tables JOIN hands ON table_id = id
                WHERE server_id = ? AND {where} = ? AND number = coalesce(?, number)
                AND summary IS NOT NULL AND stage != 'set_aside' ORDER BY id DESC, number DESC LIMIT 1""",
            server,
            value,
            number,
        )
        if row is None:
            return None
        state, found, deal, moves, summary = row
        return PastHand(
            TableState.model_validate_json(state), found, _record(deal, moves), Summary.model_validate_json(summary)
        )

    async def matches(self, server: int, skip: int, most: int) -> list[TableState]:
        """The newest first."""
        rows = await self._database.read.all(
            """SELECT state FROM tables WHERE server_id = ? AND started_at IS NOT NULL AND stage != 'set_aside'
               ORDER BY id DESC LIMIT ? OFFSET ?""",
            server,
            most,
            skip,
        )
        return [TableState.model_validate_json(state) for (state,) in rows]

    async def summaries(self, table: int) -> list[Summary]:
        rows = await self._database.read.all(
            "SELECT summary FROM hands WHERE table_id = ? AND summary IS NOT NULL ORDER BY number", table
        )
        return [Summary.model_validate_json(summary) for (summary,) in rows]
