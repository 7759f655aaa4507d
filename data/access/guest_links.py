"""The links by which guests come, and the sessions that they are exchanged for."""

import secrets
from typing import NamedTuple

from data.access.web_tokens import hashed
from data.engine.database import Database
from data.players import Players


class GuestLink(NamedTuple):
    hash: str
    server: int
    table: int
    guest: int | None
    """None until it is used."""


PREFIX = "guest."
"""Of a guest's tokens, so that even a dead one is known for a guest's. No other token has a dot."""


class GuestLinks:
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players
        self._ours = f"SELECT hash, server_id, table_id, player_id FROM guest_links WHERE {database.shard_set.sql()}"

    async def issue(self, server: int, table: int) -> str:
        token = PREFIX + secrets.token_urlsafe(32)
        async with self._database.transaction() as tx:
            tx.queue(
                "INSERT INTO guest_links (hash, server_id, table_id) VALUES (?, ?, ?)", hashed(token), server, table
            )
        return token

    async def unused(self, link: str) -> GuestLink | None:
        row = await self._database.read.one(f"{self._ours} AND hash = ? AND player_id IS NULL", hashed(link))
        return GuestLink(*row) if row else None

    async def is_used(self, link: str) -> bool:
        query = f"{self._ours} AND hash = ? AND player_id IS NOT NULL"
        return await self._database.read.one(query, hashed(link)) is not None

    async def of_session(self, session: str) -> GuestLink | None:
        row = await self._database.read.one(f"{self._ours} AND session_hash = ?", hashed(session))
        return GuestLink(*row) if row else None

    async def server_of(self, token: str) -> int | None:
        """Of a link or a session, whichever process has that server. Nothing is used up."""
        query = "SELECT server_id FROM guest_links WHERE hash = ?1 OR session_hash = ?1"
        row = await self._database.read.one(query, hashed(token))
        return int(row[0]) if row else None

    async def all(self) -> list[GuestLink]:
        return [GuestLink(*row) for row in await self._database.read.all(f"{self._ours} ORDER BY hash")]

    async def use(self, link: GuestLink, name: str) -> tuple[GuestLink, str]:
        """Store a guest under a name. Returns their session's token too."""
        session = PREFIX + secrets.token_urlsafe(32)
        async with self._database.transaction() as tx:
            guest = await self._players.add_guest(tx, link.server, name)
            tx.queue(
                "UPDATE guest_links SET player_id = ?, session_hash = ? WHERE hash = ?",
                guest,
                hashed(session),
                link.hash,
            )
        return link._replace(guest=guest), session

    async def undo(self, link: GuestLink) -> None:
        """For a guest who got no seat after all. The link is good again."""
        assert link.guest
        async with self._database.transaction() as tx:
            self._players.erase_guest(tx, link.guest)
            tx.queue("UPDATE guest_links SET player_id = NULL, session_hash = NULL WHERE hash = ?", link.hash)

    async def end(self, link: GuestLink, keeps_name: bool) -> None:
        async with self._database.transaction() as tx:
            tx.queue("DELETE FROM guest_links WHERE hash = ?", link.hash)
            if link.guest and not keeps_name:
                self._players.erase_guest(tx, link.guest)
