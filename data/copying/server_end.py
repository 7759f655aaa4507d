"""A PostgreSQL database as one end of a copy."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from data.copying.end import PAGE, Page, Row
from data.copying.shapes import Shape
from data.engine.errors import CannotOpen
from data.engine.location import PostgresUrl
from data.engine.postgres import locks
from data.engine.postgres.connection import Connection
from data.engine.postgres.tool_connection import alone_in, blamed, check_is_ours, visiting
from data.engine.shard_set import WHOLE
from data.engine.sqlite.soundness import quoted

_COLUMNS = "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped"
_COUNTERS = """
    SELECT relname, pg_get_serial_sequence(attrelid::regclass::text, attname)
    FROM pg_class JOIN pg_attribute ON attrelid = oid
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND attidentity != '' AND NOT attisdropped"""


class ServerSource:
    def __init__(self, connection: Connection, url: PostgresUrl) -> None:
        self._connection, self._url = connection, url

    async def columns(self, table: str) -> set[str]:
        with blamed(self._url, "read"):
            return {name for (name,) in await self._connection.fetch(_COLUMNS, quoted(table))}

    async def count(self, table: str) -> int:
        with blamed(self._url, f"read {table} in"):
            return int(await self._connection.fetchval(f"SELECT count(*) FROM {quoted(table)}"))

    async def pages(self, shape: Shape) -> AsyncIterator[Page]:
        # A cursor of SQL's own can be closed, and a table with an open one cannot have its triggers put back.
        cursor, order = quoted(f"all {shape.table}"), shape.select('"C"')
        with blamed(self._url, f"read {shape.table} in"):
            await self._connection.execute(f"DECLARE {cursor} NO SCROLL CURSOR FOR {order}")
            while page := await self._connection.fetch(f"FETCH {PAGE} FROM {cursor}"):
                yield [tuple(row) for row in page]
            await self._connection.execute(f"CLOSE {cursor}")

    async def _sequences(self) -> dict[str, str]:
        return {row[0]: row[1] for row in await self._connection.fetch(_COUNTERS)}

    async def counters(self) -> dict[str, int]:
        with blamed(self._url, "read"):
            return {
                table: await self._connection.fetchval(f"SELECT last_value - (NOT is_called)::int FROM {sequence}")
                for table, sequence in (await self._sequences()).items()
            }


class ServerTarget(ServerSource):
    def __init__(self, connection: Connection, url: PostgresUrl, shapes: list[Shape]) -> None:
        super().__init__(connection, url)
        self._tables = [quoted(shape.table) for shape in shapes]

    async def begin(self) -> None:
        # Switching a table's triggers also keeps every other writer from it, until the transaction ends.
        await self._connection.execute(f"BEGIN; {self._switch_triggers('DISABLE')}")
        for table in self._tables:
            if await self._connection.fetchval(f"SELECT EXISTS (SELECT FROM {table})"):
                raise CannotOpen(f"{self._url} already has data, in {table}. Create a new database for the copy.")

    def _switch_triggers(self, switch: str) -> str:
        return "; ".join(f"ALTER TABLE {table} {switch} TRIGGER USER" for table in self._tables)

    async def write(self, shape: Shape, page: Page) -> None:
        with blamed(self._url, f"write {shape.table} in"):
            try:
                await self._connection.copy_records_to_table(shape.table, records=page, columns=shape.columns)
            except (AttributeError, TypeError, ValueError, OverflowError, asyncpg.DataError):
                odd = "text in a column of numbers"
                raise CannotOpen(
                    f"A row of {shape.table} has a value that PostgreSQL refuses, such as {odd}."
                ) from None

    def as_kept(self, row: Row) -> Row:
        """Its text cannot hold a NUL, which the connection replaces as it does for a bot."""
        return tuple(
            value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value for value in row
        )

    async def count_from(self, table: str, last: int) -> None:
        with blamed(self._url, "write"):
            if sequence := (await self._sequences()).get(table):
                # Unlike setval, this is undone if the copy fails.
                await self._connection.execute(f"ALTER SEQUENCE {sequence} RESTART WITH {last + 1:d}")

    async def keep(self) -> None:
        with blamed(self._url, "write"):
            await self._connection.execute(f"{self._switch_triggers('ENABLE')}; ANALYZE {', '.join(self._tables)}")
        with blamed(self._url, "tell whether all or none of the copy was kept in"):
            await self._connection.execute("COMMIT")


@asynccontextmanager
async def server_source(url: PostgresUrl) -> AsyncIterator[ServerSource]:
    async with visiting(url) as link:
        # The locks alone keep bots out. Opening it as an owner would write to it.
        if await locks.take(link, WHOLE) is not None:
            raise CannotOpen(f"A bot or another okey command is using {url}. Stop all of them first.")
        await link.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        await check_is_ours(link.connection, url)
        yield ServerSource(link.connection, url)


@asynccontextmanager
async def server_target(url: PostgresUrl, shapes: list[Shape]) -> AsyncIterator[ServerTarget]:
    async with alone_in(url), visiting(url) as link:
        target = ServerTarget(link.connection, url, shapes)
        await target.begin()
        yield target
