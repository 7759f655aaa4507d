"""The threads that the bot has made."""

from typing import NamedTuple

from data.engine.database import Database
from data.servers import ensure_server


class OwnThread(NamedTuple):
    id: int
    server: int
    parent: int
    name: str
    private: bool
    idle_since: float | None
    """None while it has a table."""
    archived: bool = False
    """Whether the bot is done with it, until it has a table again."""


class StoredThreads:
    """They are kept in memory, since every table that opens or closes is checked against them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._threads: dict[int, OwnThread] = {}
        self._active: set[int] = set()

    async def load(self) -> None:
        rows = await self._database.read.all(
            f"""SELECT id, server_id, parent_id, name, private, idle_since, archived FROM threads
                WHERE {self._database.shard_set.sql()}"""
        )
        self._threads, self._active = {}, set()
        for id, server, parent, name, private, idle_since, archived in rows:
            self._keep(OwnThread(id, server, parent, name, bool(private), idle_since, bool(archived)))

    def _keep(self, thread: OwnThread) -> None:
        self._threads[thread.id] = thread
        if thread.archived:
            self._active.discard(thread.id)
        else:
            self._active.add(thread.id)

    def get(self, id: int) -> OwnThread | None:
        return self._threads.get(id)

    def active(self) -> list[OwnThread]:
        return [self._threads[id] for id in sorted(self._active)]

    async def add(self, thread: OwnThread) -> None:
        async with self._database.transaction() as tx:
            ensure_server(tx, thread.server)
            tx.queue("INSERT INTO threads VALUES (?, ?, ?, ?, ?, ?, ?)", *thread)
            tx.on_commit(lambda: self._keep(thread))

    async def mark(self, id: int, idle_since: float | None, archived: bool = False) -> None:
        async with self._database.transaction() as tx:
            if thread := self.get(id):
                marked = thread._replace(idle_since=idle_since, archived=archived)
                tx.queue("UPDATE threads SET idle_since = ?, archived = ? WHERE id = ?", idle_since, archived, id)
                tx.on_commit(lambda: self._keep(marked))

    async def forget(self, channel: int) -> None:
        """A thread that was deleted, or all those of a channel that was."""
        gone = [thread.id for thread in self._threads.values() if channel in (thread.id, thread.parent)]
        if gone:
            async with self._database.transaction() as tx:
                tx.queue("DELETE FROM threads WHERE ? IN (id, parent_id)", channel)
                tx.on_commit(lambda: self._drop(gone))

    def _drop(self, ids: list[int]) -> None:
        for id in ids:
            self._threads.pop(id, None)
            self._active.discard(id)
