"""The servers that the bot is in, with their settings."""

import json
from collections.abc import Callable

from data.admin_log import Note, write_note
from data.engine.database import Database, Session
from data.engine.upsert import upsert
from data.league import seasons
from data.settings import resets
from data.settings.settings import ServerSettings
from okey.table.server_rules import NO_SERVER

KEPT_SECONDS = 30 * 86400
"""How long a server's data stays after the bot has left it."""

_DEFAULTS = ServerSettings()


def ensure_server(tx: Session, server: int) -> None:
    tx.queue(
        """INSERT INTO servers (id) VALUES (?)
           ON CONFLICT (id) DO UPDATE SET left_at = NULL WHERE servers.left_at IS NOT NULL""",
        server,
    )


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings: dict[int, ServerSettings] = {}
        self._own_roles: dict[int, int] = {}

    async def load(self) -> None:
        ours = self._database.shard_set.sql("id")
        rows = await self._database.read.all(f"SELECT id, settings FROM servers WHERE settings != '{{}}' AND {ours}")
        self._settings = {server: ServerSettings.model_validate_json(text) for server, text in rows}
        rows = await self._database.read.all(
            f"SELECT server_id, role_id FROM own_roles WHERE {self._database.shard_set.sql()}"
        )
        self._own_roles = {row[0]: row[1] for row in rows}

    def settings(self, server: int) -> ServerSettings:
        return self._settings.get(server, _DEFAULTS)

    def champion_roles(self) -> dict[int, int]:
        """By server."""
        return {server: role for server, settings in self._settings.items() if (role := settings.champion_role)}

    def own_role(self, server: int) -> int | None:
        """The role that the bot has made for the winners. It may have been deleted since."""
        return self._own_roles.get(server)

    async def keep_own_role(self, server: int, role: int) -> None:
        async with self._database.transaction() as tx:
            ensure_server(tx, server)
            tx.queue(upsert("own_roles", "server_id", "role_id"), server, role)
            tx.on_commit(lambda: self._own_roles.update({server: role}))

    async def change(self, server: int, edit: Callable[[ServerSettings], ServerSettings], note: Note) -> None:
        async with self._database.transaction() as tx:
            await self._store(tx, server, edit(self.settings(server)), note)

    async def reset(self, server: int, at: float, actor: int) -> int | None:
        """Put every option back to its default. Returns the id to undo that by, unless it changed nothing."""
        async with self._database.transaction() as tx:
            before = self.settings(server)
            note = Note(at, actor, "reset", before.model_dump_json(exclude_defaults=True))
            await self._store(tx, server, _DEFAULTS, note)
            (id,) = await tx.one("SELECT max(id) FROM admin_log WHERE server_id = ?", server)
        return int(id) if resets.has_choices(before) else None

    async def after_undoing(self, server: int, reset: int) -> resets.Restored | None:
        return await resets.restore(self._database.read, server, reset, self.settings(server))

    async def undo_reset(
        self, server: int, reset: int, at: float, actor: int, check: Callable[[ServerSettings], ServerSettings]
    ) -> resets.Restored | None:
        """None if it has been undone already. `check` gives what to store of the outcome, or refuses it by raising."""
        async with self._database.transaction() as tx:
            if restored := await resets.restore(tx, server, reset, self.settings(server)):
                await self._store(tx, server, check(restored.settings), Note(at, actor, "unreset", str(reset)))
        return restored

    async def _store(self, tx: Session, server: int, after: ServerSettings, note: Note) -> None:
        before = self.settings(server)
        ensure_server(tx, server)
        tx.queue("UPDATE servers SET settings = ? WHERE id = ?", after.model_dump_json(exclude_defaults=True), server)
        if (after.season_length, after.time_zone) != (before.season_length, before.time_zone):
            await seasons.reschedule(tx, server, after, note.at)
        write_note(tx, server, note)
        tx.on_commit(lambda: self._settings.update({server: after}))

    async def is_stored(self, server: int) -> bool:
        return bool(await self._database.read.all("SELECT id FROM servers WHERE id = ?", server))

    async def add(self, server: int) -> None:
        async with self._database.transaction() as tx:
            ensure_server(tx, server)

    async def mark(self, server: int, left_at: float | None) -> None:
        async with self._database.transaction() as tx:
            tx.queue("UPDATE servers SET left_at = ? WHERE id = ?", left_at, server)

    async def reconcile(self, present: set[int], now: float, deleted: Callable[[set[int]], None]) -> None:
        """Note the servers that were left, or come back to. Delete those that were left long ago.

        Another process's servers are never among those present, and are left alone.
        """
        ids, ours = json.dumps([*present, NO_SERVER]), self._database.shard_set.sql("id")
        is_present = "id IN (SELECT value FROM json_each(?) AS ids)"
        async with self._database.transaction() as tx:
            tx.queue(f"UPDATE servers SET left_at = NULL WHERE left_at IS NOT NULL AND {ours} AND {is_present}", ids)
            # A time in the future was noted by a clock that has since been corrected.
            tx.queue(
                f"UPDATE servers SET left_at = ? WHERE coalesce(left_at > ?, TRUE) AND {ours} AND NOT {is_present}",
                *(now, now, ids),
            )
            rows = await tx.all(f"DELETE FROM servers WHERE left_at <= ? AND {ours} RETURNING id", now - KEPT_SECONDS)
            gone = {server for (server,) in rows}
            tx.on_commit(lambda: self._drop(gone))
            tx.on_commit(lambda: deleted(gone))
        if gone:
            self._database.owe_scrub()

    def _drop(self, servers: set[int]) -> None:
        for server in servers:
            self._settings.pop(server, None)
            self._own_roles.pop(server, None)
