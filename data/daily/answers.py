"""People's answers to the daily 101s."""

from typing import NamedTuple

from data.daily.entries import ITS, DailyEntries, Key
from data.daily.problems import parse_melds, spell_melds
from data.table.arrangements import read_slots
from okey.daily.problem import Melds
from okey.layout import Slots


class HandedIn(NamedTuple):
    at: float
    melds: Melds
    short_by: int


class StoredAnswer(NamedTuple):
    slots: Slots | None
    """The draft: a rack as the page arranged it, or a row for each meld that was made in chat."""
    is_ranked: bool
    handed_in: HandedIn | None
    is_shared: bool

    @property
    def is_broken_off(self) -> bool:
        return bool(self.slots) and not self.handed_in


class DailyAnswers(DailyEntries):
    _table, _puzzles, _score = "daily_answers", "daily_problems", "short_by"

    async def find(self, key: Key) -> StoredAnswer | None:
        row = await self._database.read.one(
            f"SELECT slots, is_ranked, ended_at, melds, short_by, is_shared FROM daily_answers WHERE {ITS}",
            *key.values,
        )
        if row is None:
            return None
        slots, is_ranked, ended_at, melds, short_by, is_shared = row
        handed_in = None if ended_at is None else HandedIn(ended_at, parse_melds(melds), short_by)
        return StoredAnswer(read_slots(slots) if slots else None, bool(is_ranked), handed_in, bool(is_shared))

    async def hand_in(self, key: Key, answer: HandedIn) -> bool:
        """False if another came first."""
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE daily_answers SET ended_at = ?, melds = ?, short_by = ?
                    WHERE {ITS} AND ended_at IS NULL RETURNING 1""",
                *(answer.at, spell_melds(answer.melds), answer.short_by, *key.values),
            )
        return row is not None
