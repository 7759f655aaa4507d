"""Links to the graphical table, and the sessions that they are exchanged for.

A token is 256 random bits, and only its hash is stored. A link carries it in the fragment, which no request includes.
"""

import hashlib
import secrets
from collections.abc import Iterable
from itertools import product
from typing import Literal, NamedTuple

from data.engine.database import Database, Session
from data.engine.shard_set import ShardSet
from okey.table.server_rules import Place

Kind = Literal["link", "standing link", "session"]
"""A standing link is the demo's, and can be used again."""

SECONDS: dict[Kind, int] = {"link": 10 * 60, "standing link": 30 * 86400, "session": 12 * 3600}
MOST_OF_A_KIND = 20
"""For one person in one channel. The oldest go."""
_SLACK_SECONDS = 60


class WebToken(NamedTuple):
    kind: Kind
    place: Place
    player: int
    may_sit: bool
    """False for a watcher's, which may well be shared."""
    made_at: float

    def seconds_left(self, now: float) -> float:
        """One from the future was made by a clock that was wrong, and must not last the longer for it."""
        return 0 if self.made_at > now + _SLACK_SECONDS else max(0, self.made_at + SECONDS[self.kind] - now)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


async def _find(session: Session, shard_set: ShardSet, token: str, now: float) -> WebToken | None:
    row = await session.one(
        "SELECT kind, server_id, channel_id, parent_id, locale, player_id, may_sit, made_at FROM passes WHERE hash = ?",
        hashed(token),
    )
    found = WebToken(row[0], Place(*row[1:5]), row[5], bool(row[6]), row[7]) if row else None
    return found if found and shard_set.owns(found.place.server) and found.seconds_left(now) else None


def _issue(tx: Session, new: WebToken) -> str:
    token, alike = secrets.token_urlsafe(32), "player_id = ?1 AND channel_id = ?2 AND kind = ?3"
    tx.queue(
        f"""DELETE FROM passes WHERE {alike} AND hash NOT IN (
            SELECT hash FROM passes WHERE {alike} ORDER BY made_at DESC LIMIT {MOST_OF_A_KIND - 1})""",
        *(new.player, new.place.channel, new.kind),
    )
    tx.queue(
        """INSERT INTO passes SELECT ?, ?, ?, ?, ?, ?, id, ?, ? FROM players WHERE id = ? AND user_id IS NOT NULL""",
        *(hashed(token), new.kind, *new.place, new.may_sit, new.made_at, new.player),
    )
    return token


class WebTokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, new: WebToken) -> str:
        """Returns the token, which is not kept."""
        async with self._database.transaction(incidental=True) as tx:
            return _issue(tx, new)

    async def session(self, token: str, now: float) -> WebToken | None:
        found = await _find(self._database.read, self._database.shard_set, token, now)
        return found if found and found.kind == "session" else None

    async def server_of(self, token: str) -> int | None:
        """Of a link or a session, whichever process has that server. Nothing is used up."""
        row = await self._database.read.one("SELECT server_id FROM passes WHERE hash = ?", hashed(token))
        return int(row[0]) if row else None

    async def exchange(self, link: str, now: float) -> tuple[str, WebToken] | None:
        """Use a link up, for a session and its token."""
        if await _find(self._database.read, self._database.shard_set, link, now) is None:
            return None  # A guess never gets as far as the writer.
        async with self._database.transaction() as tx:
            found = await _find(tx, self._database.shard_set, link, now)
            if found is None or found.kind == "session":
                return None
            tx.queue("DELETE FROM passes WHERE hash = ? AND kind = 'link'", hashed(link))
            session = found._replace(kind="session", made_at=now)
            return _issue(tx, session), session

    async def end_in(self, server: int, channel: int | None, player: int | None = None) -> None:
        """For a server or a channel: everyone's, with its threads, or one player's, who may sit in a thread too."""
        async with self._database.transaction() as tx:
            tx.queue(
                """DELETE FROM passes WHERE server_id = ?1 AND (player_id = ?3 OR ?3 IS NULL)
                   AND (channel_id = ?2 OR ?2 IS NULL OR (parent_id = ?2 AND ?3 IS NULL))""",
                server,
                channel,
                player,
            )

    async def move(self, players: Iterable[int], whence: Iterable[int], to: Place) -> None:
        """Have players' own links and sessions follow them from some channels to a thread."""
        async with self._database.transaction() as tx:
            tx.queue_many(
                """UPDATE passes SET channel_id = ?, parent_id = ?
                   WHERE player_id = ? AND channel_id = ? AND may_sit AND kind != 'standing link'""",
                ((to.channel, to.parent, player, channel) for player, channel in product(players, whence)),
            )

    async def drop_expired(self, now: float) -> None:
        async with self._database.transaction() as tx:
            tx.queue_many(
                f"DELETE FROM passes WHERE kind = ? AND made_at NOT BETWEEN ? AND ? "
                f"AND {self._database.shard_set.sql()}",
                ((kind, now - seconds, now + _SLACK_SECONDS) for kind, seconds in SECONDS.items()),
            )
