"""Whom the bot has given the winners' role. Listing a role's members would need a privileged intent."""

from typing import NamedTuple

from data.admin_log import Note, write_note
from data.engine.database import Database
from data.engine.upsert import upsert


class Grant(NamedTuple):
    server: int
    role: int
    player: int
    user: int
    season: int
    """0 until Discord has answered."""


class Grants:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[Grant]:
        sql = f"SELECT * FROM grants WHERE {self._database.shard_set.sql()} ORDER BY server_id, role_id, player_id"
        return [Grant(*row) for row in await self._database.read.all(sql)]

    async def is_held(self, server: int, role: int) -> bool:
        sql = "SELECT 1 FROM grants WHERE server_id = ? AND role_id = ?"
        return bool(await self._database.read.one(sql, server, role))

    async def keep(self, grant: Grant) -> None:
        async with self._database.transaction() as tx:
            tx.queue(upsert("grants", "server_id, role_id, player_id", "user_id, season"), *grant)

    async def drop(self, grant: Grant, is_forgotten: bool) -> None:
        async with self._database.transaction() as tx:
            tx.queue("DELETE FROM grants WHERE server_id = ? AND role_id = ? AND player_id = ?", *grant[:3])
            if is_forgotten:
                tx.on_commit(self._database.owe_scrub)

    async def was_refused(self, server: int, role: int, action: str, season: int) -> bool:
        sql = "SELECT 1 FROM refused_grants WHERE server_id = ? AND role_id = ? AND action = ? AND season = ?"
        return bool(await self._database.read.one(sql, server, role, action, season))

    async def note_refusal(self, server: int, role: int, action: str, season: int, now: float) -> None:
        async with self._database.transaction() as tx:
            tx.queue(upsert("refused_grants", "server_id, role_id, action", "season"), server, role, action, season)
            write_note(tx, server, Note(now, None, action, f"<@&{role}>"))
