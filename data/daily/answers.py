"""People's answers to the daily 101s."""

import json
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from data.daily.attempts import Key
from data.daily.problems import parse_melds, spell_melds
from data.engine.database import Database
from data.table.arrangements import read_slots
from okey.daily.problem import Melds
from okey.layout import Slots

_ITS = "server_id = ? AND day = ? AND player_id = ?"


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


class DailyAnswers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: Key) -> StoredAnswer | None:
        row = await self._database.read.one(
            f"SELECT slots, is_ranked, ended_at, melds, short_by, is_shared FROM daily_answers WHERE {_ITS}",
            *key.values,
        )
        if row is None:
            return None
        slots, is_ranked, ended_at, melds, short_by, is_shared = row
        handed_in = None if ended_at is None else HandedIn(ended_at, parse_melds(melds), short_by)
        return StoredAnswer(read_slots(slots) if slots else None, bool(is_ranked), handed_in, bool(is_shared))

    async def begin(self, key: Key) -> None:
        """Unless they have, or have just been forgotten."""
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                """INSERT INTO daily_answers (server_id, day, player_id, is_ranked)
                   SELECT ?1, day, id, TRUE FROM daily_problems, players
                   WHERE daily_problems.server_id = ?1 AND day = ?2 AND id = ?3 AND user_id IS NOT NULL
                   ON CONFLICT DO NOTHING""",
                *key.values,
            )

    async def arrange(self, slots: Mapping[Key, Slots]) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                f"UPDATE daily_answers SET slots = ? WHERE {_ITS}",
                ((json.dumps(rows), *key.values) for key, rows in slots.items()),
            )

    async def hand_in(self, key: Key, answer: HandedIn) -> bool:
        """False if another came first."""
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE daily_answers SET ended_at = ?, melds = ?, short_by = ?
                    WHERE {_ITS} AND ended_at IS NULL RETURNING 1""",
                *(answer.at, spell_melds(answer.melds), answer.short_by, *key.values),
            )
        return row is not None

    async def set_shared(self, key: Key, is_shared: bool) -> bool:
        """False if that changed nothing."""
        async with self._database.transaction() as tx:
            row = await tx.one(
                f"""UPDATE daily_answers SET is_shared = ?
                    WHERE {_ITS} AND ended_at IS NOT NULL AND is_shared != ? RETURNING 1""",
                *(is_shared, *key.values, is_shared),
            )
        return row is not None

    async def results(self, server: int, day: date) -> list[tuple[int, int | None]]:
        """Each ranked player who handed in within the day, with how far they fell short, the earliest first."""
        return await self._database.read.all(
            """SELECT player_id, short_by FROM daily_answers JOIN daily_racks USING (server_id, day)
               WHERE server_id = ? AND day = ? AND is_ranked AND ended_at < ends_at ORDER BY ended_at, player_id""",
            *(server, day.isoformat()),
        )

    async def days_played(self, player: int) -> list[int]:
        """The numbers of the days for which they handed in."""
        rows = await self._database.read.all(
            """SELECT number FROM daily_answers JOIN daily_racks USING (server_id, day)
               WHERE player_id = ? AND ended_at IS NOT NULL""",
            player,
        )
        return [number for (number,) in rows]
