"""Those who may not play in a server. A ban names the Discord account, so that forget-me does not lift it."""

from typing import NamedTuple

from data.admin_log import Note, write_note
from data.database import Database


class Ban(NamedTuple):
    until: float | None
    """None is for good."""
    reason: str


class Bans:
    """They are kept in memory, since every seat that is taken is checked against them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bans: dict[tuple[int, int], Ban] = {}

    async def load(self) -> None:
        rows = await self._database.read.all("SELECT server_id, user_id, until, reason FROM bans")
        self._bans = {(server, user): Ban(until, reason) for server, user, until, reason in rows}

    def of(self, server: int, user: int | None, now: float) -> Ban | None:
        ban = self._bans.get((server, user or 0))
        return ban if ban and (ban.until is None or now < ban.until) else None

    async def impose(self, server: int, user: int, ban: Ban, note: Note) -> None:
        async with self._database.transaction() as tx:
            tx.queue("REPLACE INTO bans VALUES (?, ?, ?, ?)", server, user, *ban)
            write_note(tx, server, note)
            tx.on_commit(lambda: self._bans.update({(server, user): ban}))
