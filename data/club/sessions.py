"""Links to the club's pages, and the sessions that they are exchanged for. Only a token's hash is stored."""

import secrets
from typing import Literal

from data.access.web_tokens import hashed
from data.engine.database import Database, Session

Kind = Literal["link", "standing link", "session"]
"""A standing link is the demo's, and can be used again."""

SECONDS: dict[Kind, int] = {"link": 10 * 60, "standing link": 30 * 86400, "session": 30 * 86400}
MOST_OF_A_KIND = 20
"""For one person. The oldest go."""
_SLACK_SECONDS = 60
"""A token from further in the future was made by a clock that was wrong."""


def _issue(tx: Session, kind: Kind, player: int, now: float) -> str:
    token, alike = secrets.token_urlsafe(32), "player_id = ?1 AND kind = ?2"
    tx.queue(
        f"""DELETE FROM club_sessions WHERE {alike} AND hash NOT IN (
            SELECT hash FROM club_sessions WHERE {alike} ORDER BY made_at DESC LIMIT {MOST_OF_A_KIND - 1})""",
        *(player, kind),
    )
    tx.queue(
        "INSERT INTO club_sessions SELECT ?, ?, server_id, id, ? FROM players WHERE id = ? AND user_id IS NOT NULL",
        *(hashed(token), kind, now, player),
    )
    return token


async def _find(session: Session, server: int, token: str, now: float) -> tuple[Kind, int] | None:
    row = await session.one(
        "SELECT kind, player_id, made_at FROM club_sessions WHERE hash = ? AND server_id = ?", hashed(token), server
    )
    return (row[0], row[1]) if row and -_SLACK_SECONDS <= now - row[2] < SECONDS[row[0]] else None


class ClubSessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, kind: Kind, player: int, now: float) -> str:
        async with self._database.transaction(incidental=True) as tx:
            return _issue(tx, kind, player, now)

    async def player_of(self, server: int, session: str, now: float) -> int | None:
        found = await _find(self._database.read, server, session, now)
        return found[1] if found and found[0] == "session" else None

    async def exchange(self, server: int, link: str, now: float) -> str | None:
        """Use a link up, for a session."""
        if await _find(self._database.read, server, link, now) is None:
            return None  # A guess never gets as far as the writer.
        async with self._database.transaction() as tx:
            found = await _find(tx, server, link, now)
            if found is None or found[0] == "session":
                return None
            tx.queue("DELETE FROM club_sessions WHERE hash = ? AND kind = 'link'", hashed(link))
            return _issue(tx, "session", found[1], now)

    async def end(self, session: str) -> None:
        async with self._database.transaction() as tx:
            tx.queue("DELETE FROM club_sessions WHERE hash = ?", hashed(session))

    async def end_all(self, player: int) -> None:
        async with self._database.transaction() as tx:
            tx.queue("DELETE FROM club_sessions WHERE player_id = ?", player)

    async def drop_expired(self, now: float) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                f"DELETE FROM club_sessions WHERE kind = ? AND made_at NOT BETWEEN ? AND ? "
                f"AND {self._database.shard_set.sql()}",
                ((kind, now - seconds, now + _SLACK_SECONDS) for kind, seconds in SECONDS.items()),
            )
