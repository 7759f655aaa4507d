"""A server's seasons."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from data.admin_log import Note, write_note
from data.database import Database, Session
from data.settings import ServerSettings


class Season(NamedTuple):
    number: int
    due_at: float | None


def _today(settings: ServerSettings, now: float) -> date:
    return datetime.fromtimestamp(now, ZoneInfo(settings.time_zone)).date()


def next_boundary(settings: ServerSettings, now: float) -> float | None:
    """The next Monday's or first of the month's midnight, in the server's time zone."""
    if settings.season_length == "manual":
        return None
    today = _today(settings, now)
    if settings.season_length == "week":
        day = today + timedelta(7 - today.weekday())
    else:
        day = (today.replace(day=1) + timedelta(32)).replace(day=1)
    return datetime.combine(day, time(), ZoneInfo(settings.time_zone)).timestamp()


def is_too_far(due_at: float, settings: ServerSettings, now: float) -> bool:
    """Whether a season would outlast its length, as it does if the clock was ahead when it began."""
    # A clock that slips back a little, just after a season has turned, must not turn it again.
    slack = 3600
    return due_at > (next_boundary(settings, now + slack) or due_at)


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

    async def scheduled(self) -> list[tuple[int, int, float]]:
        """Each season that ends by the calendar: its server, its number, and when it is due."""
        return await self._database.read.all(
            "SELECT server_id, number, due_at FROM seasons WHERE ended_at IS NULL AND due_at IS NOT NULL"
        )

    async def reschedule(self, server: int, settings: ServerSettings, now: float) -> None:
        async with self._database.transaction() as tx:
            await reschedule(tx, server, settings, now)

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
