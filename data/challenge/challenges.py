"""Challenges and weeklies, with their entrants."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from data.engine.database import Database, Session
from data.servers import ensure_server
from okey.challenge.terms import MOST_ENTRANTS, Terms
from okey.table.refusal import Refused, Why

_TERMS = TypeAdapter(Terms)
_COLUMNS = "id, server_id, week, terms, ends_at, stage"


class Challenge(NamedTuple):
    """It has no field for the secret."""

    id: int
    server: int
    week: int | None
    terms: Terms
    ends_at: float
    is_over: bool


class Duel(NamedTuple):
    """The finished challenges in which someone met one rival."""

    rival: int
    won: int
    drawn: int
    lost: int


def _challenge(row: tuple[int, int, int | None, str, float, str]) -> Challenge:
    id, server, week, terms, ends_at, stage = row
    return Challenge(id, server, week, _TERMS.validate_json(terms), ends_at, stage != "open")


class StoredChallenges:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, server: int, week: int | None, terms: Terms, secret: str, ends_at: float) -> Challenge:
        """If that week has one already, that is returned."""
        async with self._database.transaction() as tx:
            ensure_server(tx, server)
            row = await tx.one(
                f"""INSERT INTO challenges (server_id, week, terms, secret, ends_at) VALUES (?, ?, ?, ?, ?)
                    ON CONFLICT (server_id, week) DO UPDATE SET week = excluded.week RETURNING {_COLUMNS}""",
                *(server, week, _TERMS.dump_json(terms).decode(), secret, ends_at),
            )
        return _challenge(row)

    async def get(self, server: int, id: int) -> Challenge | None:
        sql = f"SELECT {_COLUMNS} FROM challenges WHERE server_id = ? AND id = ?"
        return _challenge(row) if (row := await self._database.read.one(sql, server, id)) else None

    async def secret(self, id: int) -> str:
        return str((await self._database.read.one("SELECT secret FROM challenges WHERE id = ?", id))[0])

    async def running(self, server: int, now: float) -> list[Challenge]:
        """Without the weekly. The one that ends soonest comes first."""
        rows = await self._database.read.all(
            f"""SELECT {_COLUMNS} FROM challenges
                WHERE server_id = ? AND week IS NULL AND stage = 'open' AND ends_at > ? ORDER BY ends_at, id""",
            *(server, now),
        )
        return list(map(_challenge, rows))

    async def latest_weeks(self, server: int) -> list[Challenge]:
        """The last two, the newer first."""
        sql = f"SELECT {_COLUMNS} FROM challenges WHERE server_id = ? AND week IS NOT NULL ORDER BY week DESC LIMIT 2"
        return list(map(_challenge, await self._database.read.all(sql, server)))

    async def last_finished_by(self, player: int, most: int) -> list[Challenge]:
        rows = await self._database.read.all(
            f"""SELECT {_COLUMNS} FROM challenge_entries JOIN challenges ON id = challenge_id
                WHERE player_id = ? AND week IS NULL AND stage != 'open' ORDER BY ends_at DESC, id DESC LIMIT ?""",
            *(player, most),
        )
        return list(map(_challenge, rows))

    async def due(self, now: float) -> list[Challenge]:
        """Those whose time is up, and whose result has not been announced."""
        rows = await self._database.read.all(
            f"""SELECT {_COLUMNS} FROM challenges WHERE stage != 'announced' AND ends_at <= ?
                AND {self._database.shard_set.sql()} ORDER BY ends_at, id""",
            now,
        )
        return list(map(_challenge, rows))

    async def open_with_two(self) -> list[tuple[int, int]]:
        """The server and the id of each that has exactly two entrants, without the weekly."""
        rows = await self._database.read.all(
            f"""SELECT server_id, id FROM challenges WHERE stage != 'announced' AND week IS NULL
                AND (SELECT count(*) FROM challenge_entries WHERE challenge_id = id) = 2
                AND {self._database.shard_set.sql()} ORDER BY ends_at, id"""
        )
        return [(server, id) for server, id in rows]

    async def next_end(self, now: float) -> float | None:
        (at,) = await self._database.read.one(
            f"""SELECT min(ends_at) FROM challenges
                WHERE stage != 'announced' AND ends_at > ? AND {self._database.shard_set.sql()}""",
            now,
        )
        return None if at is None else float(at)

    async def end_at(self, id: int, now: float) -> None:
        async with self._database.transaction() as tx:
            tx.queue("UPDATE challenges SET ends_at = ?1 WHERE id = ?2 AND ends_at > ?1", now, id)

    async def close(self, id: int, scores: Mapping[int, float]) -> None:
        async with self._database.transaction() as tx:
            tx.queue("UPDATE challenges SET stage = 'closed' WHERE id = ?", id)
            tx.queue("UPDATE challenge_entries SET mark = NULL WHERE challenge_id = ?", id)
            tx.queue_many(
                "UPDATE challenge_entries SET score = ? WHERE challenge_id = ? AND player_id = ?",
                ((score, id, player) for player, score in scores.items()),
            )

    async def mark_announced(self, id: int) -> None:
        async with self._database.transaction() as tx:
            tx.queue("UPDATE challenges SET stage = 'announced' WHERE id = ?", id)

    async def entrants(self, id: int) -> list[int]:
        sql = "SELECT player_id FROM challenge_entries WHERE challenge_id = ? ORDER BY player_id"
        return [player for (player,) in await self._database.read.all(sql, id)]

    async def scored(self, id: int) -> list[int]:
        """The entrants who were ranked when it closed."""
        sql = "SELECT player_id FROM challenge_entries WHERE challenge_id = ? AND score IS NOT NULL ORDER BY player_id"
        return [player for (player,) in await self._database.read.all(sql, id)]

    async def enter(self, tx: Session, challenge: Challenge, player: int, mark: str, now: float) -> None:
        """Along with someone's table for a deal. Raises Refused."""
        id = challenge.id
        if not await tx.one("SELECT 1 FROM challenges WHERE id = ? AND stage = 'open' AND ends_at > ?", id, now):
            raise Refused(Why.CHALLENGE_OVER)
        marks = dict(await tx.all("SELECT player_id, mark FROM challenge_entries WHERE challenge_id = ?", id))
        if player in marks:
            return
        if mark in marks.values():
            raise Refused(Why.SEEN_BEFORE)
        if challenge.week is None and len(marks) >= MOST_ENTRANTS:
            raise Refused(Why.CHALLENGE_FULL)
        tx.queue("INSERT INTO challenge_entries VALUES (?, ?, ?, NULL)", id, player, mark)

    async def weekly_scores(self, server: int, first_week: int) -> dict[int, list[float]]:
        """By player, of the weeks that are over."""
        found: dict[int, list[float]] = {}
        for player, score in await self._database.read.all(
            """SELECT player_id, score FROM challenges JOIN challenge_entries ON id = challenge_id
               WHERE server_id = ? AND week >= ? AND score IS NOT NULL ORDER BY player_id""",
            *(server, first_week),
        ):
            found.setdefault(player, []).append(score)
        return found

    async def duels(self, player: int) -> list[Duel]:
        """The rival who was met most comes first."""
        rows = await self._database.read.all(
            """SELECT other.player_id, count(*) FILTER (WHERE own.score > other.score),
                      count(*) FILTER (WHERE own.score = other.score), count(*) FILTER (WHERE own.score < other.score)
               FROM challenge_entries AS own JOIN challenges ON id = own.challenge_id
               JOIN challenge_entries AS other ON other.challenge_id = id AND other.player_id != own.player_id
               WHERE own.player_id = ? AND week IS NULL AND own.score IS NOT NULL AND other.score IS NOT NULL
               GROUP BY other.player_id ORDER BY count(*) DESC, other.player_id""",
            player,
        )
        return [Duel(*row) for row in rows]
