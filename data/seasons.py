"""A server's seasons."""

from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from data.admin_log import Note, write_note
from data.database import Database, Session
from data.settings import ServerSettings


class Season(NamedTuple):
    number: int
    due_at: float | None


def next_boundary(settings: ServerSettings, now: float) -> float | None:
    """The next Monday's or first of the month's midnight, in the server's time zone."""
    if settings.season_length == "manual":
        return None
    zone = ZoneInfo(settings.time_zone)
    today = datetime.fromtimestamp(now, zone).date()
    if settings.season_length == "week":
        day = today + timedelta(7 - today.weekday())
    else:
        day = (today.replace(day=1) + timedelta(32)).replace(day=1)
    return datetime.combine(day, time(), zone).timestamp()


async def current(session: Session, server: int) -> Season:
    row = await session.one("SELECT number, due_at FROM seasons WHERE server_id = ? AND ended_at IS NULL", server)
    return Season(*row) if row else Season(1, None)


async def reschedule(tx: Session, server: int, settings: ServerSettings, now: float) -> None:
    tx.queue(
        "INSERT INTO seasons VALUES (?, ?, ?, ?, NULL) ON CONFLICT DO UPDATE SET due_at = excluded.due_at",
        server,
        (await current(tx, server)).number,
        now,
        next_boundary(settings, now),
    )


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def current(self, server: int) -> Season:
        return await current(self._database.read, server)

    async def earliest_due(self) -> tuple[int, Season] | None:
        row = await self._database.read.one(
            """SELECT server_id, number, due_at FROM seasons
               WHERE ended_at IS NULL AND due_at IS NOT NULL ORDER BY due_at LIMIT 1"""
        )
        return (row[0], Season(*row[1:])) if row else None

    async def close(self, server: int, number: int, settings: ServerSettings, now: float, actor: int | None) -> bool:
        """End a season and open the next. False if it is not the open one, as after a doubled click."""
        async with self._database.transaction() as tx:
            if (await current(tx, server)).number != number:
                return False
            await reschedule(tx, server, settings, now)
            tx.queue("UPDATE seasons SET ended_at = ? WHERE server_id = ? AND number = ?", now, server, number)
            due = next_boundary(settings, now)
            tx.queue("INSERT INTO seasons VALUES (?, ?, ?, ?, NULL)", server, number + 1, now, due)
            write_note(tx, server, Note(now, actor, "season", str(number)))
        return True
