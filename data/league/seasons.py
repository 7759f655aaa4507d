"""A server's seasons."""

import json
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from data.admin_log import Note, write_note
from data.engine.database import Database, Session
from data.serialization import STATE
from data.settings.settings import ServerSettings
from data.settings.zones import zone_of

_INSERT = "INSERT INTO seasons (server_id, number, began_at, due_at) VALUES (?, ?, ?, ?)"


class Season(NamedTuple):
    number: int
    due_at: float | None


def _today(settings: ServerSettings, now: float) -> date:
    return datetime.fromtimestamp(now, zone_of(settings.time_zone)).date()


def next_boundary(settings: ServerSettings, now: float) -> float | None:
    """The next Monday's or first of the month's midnight, in the server's time zone."""
    if settings.season_length == "manual":
        return None
    today = _today(settings, now)
    if settings.season_length == "week":
        day = today + timedelta(7 - today.weekday())
    else:
        day = (today.replace(day=1) + timedelta(32)).replace(day=1)
    return datetime.combine(day, time(), zone_of(settings.time_zone)).timestamp()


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
        f"{_INSERT} ON CONFLICT (server_id, number) DO UPDATE SET due_at = excluded.due_at",
        server,
        (await current(tx, server)).number,
        now,
        next_boundary(settings, now),
    )


async def _running(session: Session, server: int, season: int) -> int:
    """How many matches are still adding to a season."""
    rows = await session.all("SELECT state FROM tables WHERE live AND +server_id = ? AND stage = 'playing'", server)
    states = (STATE.validate_json(state) for (state,) in rows)
    return sum(state.season == season and not state.friendly for state in states)


async def _has_points(session: Session, server: int, season: int) -> bool:
    query = "SELECT 1 FROM players JOIN standings ON player_id = id WHERE server_id = ? AND season = ? LIMIT 1"
    return await session.one(query, server, season) is not None


async def _note_winners(tx: Session, server: int, season: int) -> None:
    """They stay the winners: whoever came second does not move up when the first asks to be forgotten.

    A season in which nobody scored leaves the title where it is.
    """
    rows = await tx.all(
        """SELECT id, points, rank() OVER (PARTITION BY game ORDER BY points DESC)
           FROM players CROSS JOIN standings WHERE player_id = id
           AND server_id = ? AND season = ? AND (user_id IS NOT NULL OR is_named)
           AND (hands != 0 OR adjustments != 0)""",
        *(server, season),
    )
    if not await _has_points(tx, server, season):
        return
    winners = {player for player, points, place in rows if place == 1 and points > 0}
    tx.queue(
        "UPDATE seasons SET winners = ? WHERE server_id = ? AND number = ? AND ended_at IS NOT NULL",
        *(json.dumps(sorted(winners)), server, season),
    )


async def correct_winners(tx: Session, server: int, season: int) -> None:
    """After a void, if the season has had its podium."""
    if await tx.one("SELECT 1 FROM seasons WHERE server_id = ? AND number = ? AND winners IS NOT NULL", server, season):
        await _note_winners(tx, server, season)


class Podium(NamedTuple):
    server: int
    season: int
    channel: int | None
    """Where an admin closed the season."""


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def current(self, server: int) -> Season:
        return await current(self._database.read, server)

    async def scheduled(self) -> list[tuple[int, int, float]]:
        """Each season that ends by the calendar: its server, its number, and when it is due."""
        return await self._database.read.all(
            f"""SELECT server_id, number, due_at FROM seasons
                WHERE ended_at IS NULL AND due_at IS NOT NULL AND {self._database.shard_set.sql()} ORDER BY due_at"""
        )

    async def reschedule(self, server: int, settings: ServerSettings, now: float) -> None:
        async with self._database.transaction() as tx:
            await reschedule(tx, server, settings, now)

    async def close(
        self,
        server: int,
        number: int,
        settings: ServerSettings,
        now: float,
        actor: int | None,
        channel: int | None = None,
    ) -> int | None:
        """End a season and open the next. Returns how many of its matches still run, or None if it was not open.

        Its podium is then owed, unless none runs and it was closed in a channel, where the answer can show it at once.
        """
        async with self._database.transaction() as tx:
            if (await current(tx, server)).number != number:
                return None
            await reschedule(tx, server, settings, now)
            running = await _running(tx, server, number)
            is_owed = channel is None or running > 0
            tx.queue(
                """UPDATE seasons SET ended_at = ?, podium_is_owed = ?, podium_channel = ?
                   WHERE server_id = ? AND number = ?""",
                *(now, is_owed, channel, server, number),
            )
            if not is_owed:
                await _note_winners(tx, server, number)
            tx.queue(_INSERT, server, number + 1, now, next_boundary(settings, now))
            write_note(tx, server, Note(now, actor, "season", str(number)))
        return running

    async def reopen(
        self, server: int, number: int, settings: ServerSettings, now: float, actor: int
    ) -> Literal["reopened", "not the last", "too late"]:
        """Take a closing back, as long as nothing counts for the season after it. The ledger is never edited."""
        async with self._database.transaction() as tx:
            following = number + 1
            if (await current(tx, server)).number != following:
                return "not the last"
            if await _has_points(tx, server, following) or await _running(tx, server, following):
                return "too late"
            tx.queue("DELETE FROM seasons WHERE server_id = ? AND number = ?", server, following)
            tx.queue(
                """UPDATE seasons SET ended_at = NULL, podium_is_owed = FALSE, winners = NULL, due_at = ?
                   WHERE server_id = ? AND number = ?""",
                *(next_boundary(settings, now), server, number),
            )
            write_note(tx, server, Note(now, actor, "reopen", str(number)))
        return "reopened"

    async def has_points(self, server: int, season: int) -> bool:
        return await _has_points(self._database.read, server, season)

    async def running(self, server: int, season: int) -> int:
        return await _running(self._database.read, server, season)

    async def podiums_owed(self) -> list[Podium]:
        rows = await self._database.read.all(
            f"""SELECT server_id, number, podium_channel FROM seasons
                WHERE podium_is_owed AND {self._database.shard_set.sql()} ORDER BY number, server_id"""
        )
        return [Podium(*row) for row in rows]

    async def podium_is_done(self, podium: Podium) -> None:
        async with self._database.transaction() as tx:
            tx.queue("UPDATE seasons SET podium_is_owed = FALSE WHERE server_id = ? AND number = ?", *podium[:2])
            await _note_winners(tx, podium.server, podium.season)

    async def reigning(self, servers: Iterable[int]) -> dict[int, tuple[Podium, list[int]]]:
        """For each of these servers that has had a podium, the latest, with the players in first place."""
        rows = await self._database.read.all(
            """SELECT server_id, number, podium_channel, winners FROM json_each(?) AS ids CROSS JOIN seasons
               WHERE server_id = value AND number = (
                   SELECT number FROM seasons WHERE server_id = value AND winners IS NOT NULL
                   ORDER BY number DESC LIMIT 1
               )""",
            json.dumps(list(servers)),
        )
        return {row[0]: (Podium(*row[:3]), json.loads(row[3])) for row in rows}
