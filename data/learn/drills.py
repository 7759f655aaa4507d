"""The decks. A drill is stored as the place of its mistake, and when it is next due."""

from collections.abc import Iterable
from typing import NamedTuple

from data.engine.database import Database, Session
from okey.learn.drill import Origin

DECK_SIZE = 100
_ONE = "player_id = ? AND table_id = ? AND hand = ? AND step = ?"


class Schedule(NamedTuple):
    due_at: float
    was_missed: bool
    spacing: str | None


class StoredDrills:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, tx: Session, player: int, origins: Iterable[Origin]) -> None:
        """A full deck loses those of its oldest hands."""
        sql = "INSERT INTO drills (player_id, table_id, hand, step) VALUES (?, ?, ?, ?)"
        tx.queue_many(sql, [(player, *origin) for origin in origins])
        tx.queue(
            """DELETE FROM drills WHERE player_id = ?1 AND (table_id, hand, step) NOT IN (SELECT table_id, hand, step
               FROM drills WHERE player_id = ?1 ORDER BY table_id DESC, hand DESC, step DESC LIMIT ?2)""",
            player,
            DECK_SIZE,
        )

    async def deck(self, player: int) -> dict[Origin, Schedule]:
        """Those that were tried before come first, the longest due leading. Then the new ones, newest first."""
        rows = await self._database.read.all(
            """SELECT table_id, hand, step, due_at, was_missed, spacing FROM drills WHERE player_id = ?
               ORDER BY spacing IS NULL, due_at, table_id DESC, hand DESC, step""",
            player,
        )
        return {Origin(*row[:3]): Schedule(row[3], bool(row[4]), row[5]) for row in rows}

    async def reschedule(self, player: int, origin: Origin, schedule: Schedule) -> None:
        async with self._database.transaction() as tx:
            sql = f"UPDATE drills SET due_at = ?, was_missed = ?, spacing = ? WHERE {_ONE}"
            tx.queue(sql, *schedule, player, *origin)

    async def remove(self, player: int, origin: Origin) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(f"DELETE FROM drills WHERE {_ONE}", player, *origin)
