"""What both dailies store alike: a row for each person and day."""

import json
from collections.abc import Mapping
from datetime import date
from typing import ClassVar, NamedTuple

from data.engine.database import Database
from okey.layout import Slots

ITS = "server_id = ? AND day = ? AND player_id = ?"


class Key(NamedTuple):
    server: int
    day: date
    player: int

    @property
    def values(self) -> tuple[int, str, int]:
        return self.server, self.day.isoformat(), self.player


class DailyEntries:
    _table: ClassVar[str]
    _puzzles: ClassVar[str]
    """The table of what they are entries for."""
    _score: ClassVar[str]
    """The column by which they are ranked."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, key: Key) -> None:
        """Unless they have, or have just been forgotten."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                f"""INSERT INTO {self._table} (server_id, day, player_id, is_ranked)
                    SELECT ?1, day, id, TRUE FROM {self._puzzles} AS puzzles, players
                    WHERE puzzles.server_id = ?1 AND day = ?2 AND id = ?3 AND user_id IS NOT NULL
                    ON CONFLICT DO NOTHING""",
                *key.values,
            )

    async def arrange(self, slots: Mapping[Key, Slots]) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                f"UPDATE {self._table} SET slots = ? WHERE {ITS}",
                ((json.dumps(rows), *key.values) for key, rows in slots.items()),
            )

    async def set_shared(self, key: Key, is_shared: bool) -> bool:
        """False if that changed nothing."""
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE {self._table} SET is_shared = ?
                    WHERE {ITS} AND ended_at IS NOT NULL AND is_shared != ? RETURNING 1""",
                *(is_shared, *key.values, is_shared),
            )
        return row is not None

    async def results(self, server: int, day: date) -> list[tuple[int, int | None]]:
        """Each ranked player who ended within the day, with their score, in the order in which they ended."""
        return await self._database.read.all(
            f"""SELECT player_id, {self._score} FROM {self._table} JOIN daily_racks USING (server_id, day)
                WHERE server_id = ? AND day = ? AND is_ranked AND ended_at < ends_at ORDER BY ended_at, player_id""",
            *(server, day.isoformat()),
        )

    async def days_played(self, player: int) -> list[int]:
        """The numbers of the days that they played to the end."""
        rows = await self._database.read.all(
            f"""SELECT number FROM {self._table} JOIN daily_racks USING (server_id, day)
                WHERE player_id = ? AND ended_at IS NOT NULL""",
            player,
        )
        return [number for (number,) in rows]
