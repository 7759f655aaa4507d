"""SQL on one connection to PostgreSQL."""

import asyncio
from typing import Any

import asyncpg

from data.database import Session
from data.errors import StorageFailed
from data.postgres.dialect import translated

FAULTS = (asyncpg.PostgresError, asyncpg.InterfaceError, OSError, TimeoutError)


class PostgresSession(Session):
    dialect = "postgres"

    def __init__(self, connection: "asyncpg.Connection[asyncpg.Record]") -> None:
        super().__init__()
        self._connection, self._turn = connection, asyncio.Lock()

    async def all(self, sql: str, *values: object) -> list[Any]:
        queued, self._queued = self._queued, []
        try:
            async with self._turn:
                for statement, rows in queued:
                    await self._connection.executemany(translated(statement), rows)
                return [tuple(row) for row in await self._connection.fetch(translated(sql), *values)]
        except FAULTS as error:
            raise StorageFailed("broken") from error

    def begin(self) -> None:
        self.queue("BEGIN")

    async def commit(self) -> None:
        changes, self._on_commit = self._on_commit, []
        await self.all("COMMIT")
        for change in changes:
            change()

    async def roll_back(self) -> None:
        self._queued.clear()
        self._on_commit.clear()
        await self.all("ROLLBACK")
