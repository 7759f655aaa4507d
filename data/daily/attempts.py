"""People's attempts at the daily racks."""

from collections.abc import Sequence
from typing import NamedTuple

from data.daily.entries import ITS, DailyEntries, Key
from data.daily.racks import parse_moves, spell_moves
from data.table.arrangements import read_slots
from okey.daily.coach import Mark
from okey.layout import Slots
from okey.moves import Move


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

    @property
    def is_broken_off(self) -> bool:
        return bool(self.moves) and not self.ending


class DailyAttempts(DailyEntries):
    _table, _puzzles, _score = "daily_attempts", "daily_racks", "won_in"

    async def find(self, key: Key) -> StoredAttempt | None:
        row = await self._database.read.one(
            f"SELECT moves, slots, is_ranked, ended_at, won_in, marks, is_shared FROM daily_attempts WHERE {ITS}",
            *key.values,
        )
        if row is None:
            return None
        moves, slots, is_ranked, ended_at, won_in, marks, is_shared = row
        ending = None if ended_at is None else Ending(ended_at, won_in, tuple(map(Mark, marks)))
        arranged = read_slots(slots) if slots else None
        return StoredAttempt(parse_moves(moves), arranged, bool(is_ranked), ending, bool(is_shared))

    async def advance(self, key: Key, moves: Sequence[Move], ending: Ending | None) -> bool:
        """Store the last of these moves. False if the others are not what is stored, because another came first."""
        at, won_in, marks = ending or (None, None, ())
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE daily_attempts SET moves = ?, ended_at = ?, won_in = ?, marks = ?
                    WHERE {ITS} AND moves = ? RETURNING 1""",
                *(spell_moves(moves), at, won_in, "".join(marks), *key.values, spell_moves(moves[:-1])),
            )
        return row is not None
