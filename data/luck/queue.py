"""The finished hands whose luck is still to be worked out."""

from typing import NamedTuple

from data.engine.database import Database, Session
from data.serialization import MOVES, SUMMARY, record_of
from okey.games import GAMES
from okey.record import Record
from okey.table.past import Summary

_TRIES = 3
_LATEST_ROWS = 1000
"""Of a player's ledger in one game. Reading a long career whole would hold up everyone else's queries."""
_IS_WITHHELD = """(EXISTS (SELECT 1 FROM sealed_hands AS s WHERE s.table_id = q.table_id AND s.number = q.hand)
    OR EXISTS (SELECT 1 FROM challenge_lines AS l JOIN challenges AS c ON c.id = l.challenge_id
               WHERE l.table_id = q.table_id AND c.stage = 'open'))"""
"""Others have yet to play the deal. It waits here, so nothing that is stored of luck or drills can tell of it."""


class Queued(NamedTuple):
    table: int
    hand: int


def enqueue(tx: Session, table: int, hand: int, now: float) -> None:
    tx.queue("INSERT INTO luck_queue (table_id, hand, ended_at) VALUES (?, ?, ?)", table, hand, now)


class LuckQueue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._since = 0
        """1 once this process has none left from before an upgrade, so that it stops reading past other shards'."""

    async def newest(self) -> Queued | None:
        row = await self._database.read.one(
            f"""SELECT table_id, hand FROM luck_queue AS q WHERE ended_at >= ? AND NOT {_IS_WITHHELD}
                AND EXISTS (SELECT 1 FROM tables WHERE id = q.table_id AND {self._database.shard_set.sql()})
                ORDER BY ended_at DESC, table_id DESC, hand DESC LIMIT 1""",
            self._since,
        )
        if row is None:
            self._since = 1
        return Queued(*row) if row else None

    async def of_player(self, player: int, most: int) -> list[Queued]:
        """The newest first. Old hands wait their turn, as do a challenge's deals, which are not in the ledger."""
        rows = []
        for game in GAMES:
            rows += await self._database.read.all(
                f"""SELECT table_id, hand FROM luck_queue AS q WHERE NOT {_IS_WITHHELD} AND (table_id, hand) IN
                        (SELECT table_id, hand FROM ledger WHERE player_id = ? AND game = ? ORDER BY id DESC LIMIT ?)
                    ORDER BY table_id DESC, hand DESC LIMIT ?""",
                *(player, game, _LATEST_ROWS, most),
            )
        return sorted((Queued(*row) for row in rows), reverse=True)[:most]

    async def of_table(self, table: int) -> dict[Queued, bool]:
        """Each with whether it is withheld."""
        sql = f"SELECT hand, {_IS_WITHHELD} FROM luck_queue AS q WHERE table_id = ? ORDER BY hand"
        return {Queued(table, hand): bool(waits) for hand, waits in await self._database.read.all(sql, table)}

    async def read(self, queued: Queued) -> tuple[Record, Summary] | None:
        """None if it has been dealt with since."""
        row = await self._database.read.one(
            f"""SELECT deal, {MOVES}, summary FROM luck_queue AS q
                JOIN hands ON hands.table_id = q.table_id AND number = q.hand WHERE q.table_id = ? AND q.hand = ?""",
            *queued,
        )
        return (record_of(row[0], row[1]), SUMMARY.validate_json(row[2])) if row else None

    async def take(self, tx: Session, queued: Queued) -> bool:
        """False if it is no longer there, as when its table has been deleted."""
        sql = "DELETE FROM luck_queue WHERE table_id = ? AND hand = ? RETURNING hand"
        return await tx.one(sql, *queued) is not None

    async def note_failure(self, queued: Queued) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue("UPDATE luck_queue SET failures = failures + 1 WHERE table_id = ? AND hand = ?", *queued)
            tx.queue("DELETE FROM luck_queue WHERE table_id = ? AND hand = ? AND failures >= ?", *queued, _TRIES)
