"""Each server's daily 101s."""

from datetime import date

from data.engine.database import Database
from okey.daily.problem import Melds, Position, Problem
from okey.tiles import parse_tiles, spell


def spell_melds(melds: Melds) -> str:
    return "|".join(map(spell, melds))


def parse_melds(text: str) -> Melds:
    return tuple(map(parse_tiles, text.split("|"))) if text else ()


class DailyProblems:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, server: int, day: date) -> Problem | None:
        row = await self._database.read.one(
            "SELECT goal, tiles, best FROM daily_problems WHERE server_id = ? AND day = ?", server, day.isoformat()
        )
        if row is None:
            return None
        goal, tiles, best = row
        indicator, *rack = parse_tiles(tiles)
        return Problem(Position(goal, indicator, tuple(rack)), parse_melds(best))

    async def add(self, server: int, day: date, problem: Problem) -> None:
        """Unless the day has one."""
        position = problem.position
        async with self._database.transaction(incidental=True) as tx:
            tx.queue(
                """INSERT INTO daily_problems (server_id, day, goal, tiles, best) VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT DO NOTHING""",
                *(server, day.isoformat(), position.goal),
                *(spell((position.indicator, *position.rack)), spell_melds(problem.best)),
            )

    async def untold(self, server: int, day: date) -> Problem | None:
        """The day's, if its results are still owed."""
        query = "SELECT 1 FROM daily_problems WHERE server_id = ? AND day = ? AND NOT is_told"
        return await self.find(server, day) if await self._database.read.one(query, server, day.isoformat()) else None

    async def mark_told(self, server: int, day: date) -> None:
        async with self._database.transaction() as tx:
            tx.queue(
                "UPDATE daily_problems SET is_told = TRUE WHERE server_id = ? AND day = ?", server, day.isoformat()
            )
