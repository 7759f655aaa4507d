"""The connections to PostgreSQL."""

import asyncpg

from data.database import Database
from data.errors import CannotOpen
from data.location import PostgresUrl
from data.postgres import dialect, schema
from data.postgres.session import FAULTS, PostgresSession
from data.share import Share


class PostgresDatabase(Database):
    def __init__(self, url: PostgresUrl, share: Share) -> None:
        super().__init__(share)
        self.url = url
        self._connections: list[asyncpg.Connection[asyncpg.Record]] = []

    async def open(self) -> None:
        try:
            for _ in range(2):
                self._connections.append(connection := await asyncpg.connect(self.url.secret))
                await dialect.prepare(connection)
            await schema.migrate(connection)
        except FAULTS as error:
            await self.close()
            raise CannotOpen(f"Cannot use {self.url}: {type(error).__name__}. Check OKEY_DATABASE.") from None
        self.writer, self.read = map(PostgresSession, self._connections)
        self._is_open = True

    async def close(self) -> None:
        async with self._turn:
            self._is_open = False
            while self._connections:
                await self._connections.pop().close()
