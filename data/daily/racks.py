"""Each server's daily racks, and the secret that they come from."""

import secrets
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from data.daily.days import Day
from data.engine.database import Database
from data.servers import ensure_server
from okey.daily.puzzle import Puzzle
from okey.moves import Move, parse_move

_RACKS = "SELECT server_id, day, number, ends_at, tiles, coach, locale FROM daily_racks"


class DailyRack(NamedTuple):
    server: int
    day: Day
    puzzle: Puzzle
    coach: tuple[Move, ...]
    locale: str
    """Of whoever opened it, for its results."""

    @property
    def par(self) -> int:
        return len(self.coach) // 2


def spell_moves(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split(","))) if text else ()


def _rack(row: Any) -> DailyRack:
    server, day, number, ends_at, tiles, coach, locale = row
    return DailyRack(
        server, Day(date.fromisoformat(day), number, ends_at), Puzzle.parse(tiles), parse_moves(coach), locale
    )


class DailyRacks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self, server: int) -> str:
        """Made when it is first needed."""
        query = "SELECT secret FROM daily_secrets WHERE server_id = ?"
        if (row := await self._database.read.one(query, server)) is None:
            async with self._database.transaction(incidental=True) as tx:
                ensure_server(tx, server)
                tx.queue(
                    "INSERT INTO daily_secrets VALUES (?, ?) ON CONFLICT DO NOTHING", server, secrets.token_hex(32)
                )
                row = await tx.one(query, server)
        return str(row[0])

    async def latest(self, server: int, up_to: date) -> DailyRack | None:
        row = await self._database.read.one(
            f"{_RACKS} WHERE server_id = ? AND day <= ? ORDER BY day DESC LIMIT 1", server, up_to.isoformat()
        )
        return _rack(row) if row else None

    async def add(self, rack: DailyRack) -> None:
        day = rack.day
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                """INSERT INTO daily_racks (server_id, day, number, ends_at, tiles, coach, locale)
                   VALUES (?, ?, ?, ?, ?, ?, ?)""",
                *(rack.server, day.date.isoformat(), day.number, day.ends_at),
                *(rack.puzzle.spelt(), spell_moves(rack.coach), rack.locale),
            )

    async def untold(self, now: float) -> list[DailyRack]:
        """Those that have ended, and whose results are still owed."""
        ours = self._database.shard_set.sql()
        rows = await self._database.read.all(
            f"{_RACKS} WHERE NOT is_told AND ends_at <= ? AND {ours} ORDER BY ends_at, server_id",
            now,
        )
        return list(map(_rack, rows))

    async def next_end(self, now: float) -> float | None:
        row = await self._database.read.one(
            f"SELECT min(ends_at) FROM daily_racks WHERE NOT is_told AND ends_at > ? "
            f"AND {self._database.shard_set.sql()}",
            now,
        )
        return None if row[0] is None else float(row[0])

    async def mark_told(self, racks: Iterable[DailyRack]) -> None:
        async with self._database.transaction() as tx:
            tx.queue_many(
                "UPDATE daily_racks SET is_told = TRUE WHERE server_id = ? AND day = ?",
                ((rack.server, rack.day.date.isoformat()) for rack in racks),
            )
