"""People's attempts at the daily racks."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from data.daily.racks import parse_moves, spell_moves
from data.engine.database import Database
from data.table.arrangements import read_slots
from okey.daily.coach import Mark
from okey.layout import Slots
from okey.moves import Move

_ITS = "server_id = ? AND day = ? AND player_id = ?"


class Key(NamedTuple):
    server: int
    day: date
    player: int

    @property
    def values(self) -> tuple[int, str, int]:
        return self.server, self.day.isoformat(), self.player


class Ending(NamedTuple):
    at: float
    won_in: int | None
    marks: tuple[Mark, ...]


class StoredAttempt(NamedTuple):
    moves: tuple[Move, ...]
    slots: Slots | None
    is_ranked: bool
    ending: Ending | None
    is_shared: bool


class DailyAttempts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: Key) -> StoredAttempt | None:
        row = await self._database.read.one(
            f"SELECT moves, slots, is_ranked, ended_at, won_in, marks, is_shared FROM daily_attempts WHERE {_ITS}",
            *key.values,
        )
        if row is None:
            return None
        moves, slots, is_ranked, ended_at, won_in, marks, is_shared = row
        ending = None if ended_at is None else Ending(ended_at, won_in, tuple(map(Mark, marks)))
        arranged = read_slots(slots) if slots else None
        return StoredAttempt(parse_moves(moves), arranged, bool(is_ranked), ending, bool(is_shared))

    async def begin(self, key: Key) -> None:
        """Unless they have, or have just been forgotten."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                """INSERT INTO daily_attempts (server_id, day, player_id, is_ranked)
                   SELECT ?1, day, id, TRUE FROM daily_racks, players
                   WHERE daily_racks.server_id = ?1 AND day = ?2 AND id = ?3 AND user_id IS NOT NULL
                   ON CONFLICT DO NOTHING""",
                *key.values,
            )

    async def advance(self, key: Key, moves: Sequence[Move], ending: Ending | None) -> bool:
        """Store the last of these moves. False if the others are not what is stored, because another came first."""
        at, won_in, marks = ending or (None, None, ())
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE daily_attempts SET moves = ?, ended_at = ?, won_in = ?, marks = ?
                    WHERE {_ITS} AND moves = ? RETURNING 1""",
                *(spell_moves(moves), at, won_in, "".join(marks), *key.values, spell_moves(moves[:-1])),
            )
        return row is not None

    async def arrange(self, slots: Mapping[Key, Slots]) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                f"UPDATE daily_attempts SET slots = ? WHERE {_ITS}",
                ((json.dumps(rows), *key.values) for key, rows in slots.items()),
            )

    async def set_shared(self, key: Key, is_shared: bool) -> bool:
        """False if that changed nothing."""
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE daily_attempts SET is_shared = ?
                    WHERE {_ITS} AND ended_at IS NOT NULL AND is_shared != ? RETURNING 1""",
                *(is_shared, *key.values, is_shared),
            )
        return row is not None

    async def results(self, server: int, day: date) -> list[tuple[int, int | None]]:
        """Each ranked player who ended within the day, with their turns, in the order in which they ended."""
        return await self._database.read.all(
            """SELECT player_id, won_in FROM daily_attempts JOIN daily_racks USING (server_id, day)
               WHERE server_id = ? AND day = ? AND is_ranked AND ended_at < ends_at ORDER BY ended_at, player_id""",
            *(server, day.isoformat()),
        )

    async def days_played(self, player: int) -> list[int]:
        """The numbers of the days whose racks they played to the end."""
        rows = await self._database.read.all(
            """SELECT number FROM daily_attempts JOIN daily_racks USING (server_id, day)
               WHERE player_id = ? AND ended_at IS NOT NULL""",
            player,
        )
        return [number for (number,) in rows]
