"""Those who may not play in a server. A ban names the Discord account, so that forget-me does not lift it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from data.admin_log import Note, write_note
from data.engine.database import Database, Session
from data.engine.upsert import upsert
from data.servers import ensure_server


class Ban(NamedTuple):
    until: float | None
    """None is for good."""
    reason: str

    def holds_at(self, now: float) -> bool:
        return self.until is None or now < self.until


class Bans:
    """They are kept in memory, since every seat that is taken is checked against them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bans: dict[tuple[int, int], Ban] = {}

    async def load(self) -> None:
        rows = await self._database.read.all(
            f"SELECT server_id, user_id, until, reason FROM bans WHERE {self._database.shard_set.sql()}"
        )
        self._bans = {(server, user): Ban(until, reason) for server, user, until, reason in rows}

    def of(self, server: int, user: int | None, now: float) -> Ban | None:
        ban = self._bans.get((server, user or 0))
        return ban if ban and ban.holds_at(now) else None

    def in_force(self, server: int, now: float) -> list[tuple[int, Ban]]:
        """With their accounts, the first to end first."""
        found = [(user, ban) for user, ban in self._stored(server) if ban.holds_at(now)]
        return sorted(found, key=lambda each: (each[1].until is None, each[1].until or 0, each[0]))

    def _stored(self, server: int) -> list[tuple[int, Ban]]:
        return [(user, ban) for (its_server, user), ban in self._bans.items() if its_server == server]

    def _write(self, tx: Session, server: int, user: int, ban: Ban) -> None:
        tx.queue(upsert("bans", "server_id, user_id", "until, reason"), server, user, *ban)
        tx.on_commit(lambda: self._bans.update({(server, user): ban}))

    async def impose(self, server: int, user: int, ban: Ban, note: Note) -> Ban | None:
        """Their links and sessions end with it, so no restart leaves one behind. Returns the ban that it replaces."""
        async with self._database.transaction() as tx:
            replaced = self.of(server, user, note.at)
            ensure_server(tx, server)
            if known := await tx.one("SELECT id FROM players WHERE server_id = ? AND user_id = ?", server, user):
                tx.queue("DELETE FROM passes WHERE player_id = ?", *known)
            elif note.subject:  # They were forgotten at this very moment, and could never erase the reason.
                ban, note = ban._replace(reason=""), note._replace(reason="")
            self._write(tx, server, user, ban)
            write_note(tx, server, note)
        return replaced

    async def lift(self, server: int, user: int, note: Note) -> bool:
        """False, with nothing logged, if they were not banned."""
        async with self._database.transaction() as tx:
            if self.of(server, user, note.at) is None:
                return False
            self._delete(tx, server, user)
            write_note(tx, server, note)
        return True

    def _delete(self, tx: Session, server: int, user: int) -> None:
        tx.queue("DELETE FROM bans WHERE server_id = ? AND user_id = ?", server, user)
        tx.on_commit(partial(self._bans.pop, (server, user), None))
        tx.on_commit(self._database.owe_scrub)  # It may be the last trace of someone who was forgotten.

    async def clear_reasons(self, tx: Session, server: int, forgotten: int | None, clear: Callable[[str], str]) -> None:
        """Erase the reason for a forgotten account's ban, and clear that person out of the other bans' reasons."""
        bans = self._stored(server)
        reasons = await asyncio.to_thread(lambda: ["" if user == forgotten else clear(b.reason) for user, b in bans])
        for (user, ban), reason in zip(bans, reasons, strict=True):
            if reason != ban.reason:
                self._write(tx, server, user, ban._replace(reason=reason))

    async def drop_lapsed(self, now: float) -> None:
        if all(ban.holds_at(now) for ban in self._bans.values()):
            return
        async with self._database.transaction() as tx:
            for (server, user), ban in self._bans.items():
                if not ban.holds_at(now):
                    self._delete(tx, server, user)

    def drop(self, servers: set[int]) -> None:
        """Let go of the bans of servers whose data has been deleted."""
        self._bans = {key: ban for key, ban in self._bans.items() if key[0] not in servers}
