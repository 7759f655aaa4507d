"""How the host's commands get at a PostgreSQL database."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from data.engine.database import Database
from data.engine.errors import CannotOpen, StorageFailed
from data.engine.location import PostgresUrl
from data.engine.postgres import schema
from data.engine.postgres.connecting import connect
from data.engine.postgres.connection import FAULTS, Connection, Link, has_ended
from data.engine.postgres.database import PostgresDatabase
from data.engine.shard_set import WHOLE


def _cause(error: BaseException) -> str:
    if isinstance(error, StorageFailed) and error.__cause__:
        return _cause(error.__cause__)
    if has_ended(error) or not isinstance(error, asyncpg.PostgresError):
        return "the connection was lost"
    return str(error).partition("\n")[0]  # Without the detail, which may quote a row, and so a rack.


@contextmanager
def blamed(url: PostgresUrl, doing: str) -> Iterator[None]:
    try:
        yield
    except (*FAULTS, StorageFailed) as error:
        raise CannotOpen(f"Cannot {doing} {url}: {url.hidden_in(_cause(error))}.") from None


@asynccontextmanager
async def visiting(url: PostgresUrl) -> AsyncIterator[Link]:
    """A connection that claims and migrates nothing. Raises CannotOpen, also for what goes wrong inside the block."""
    link = await connect(url, is_bounded=False)
    try:
        with blamed(url, "use"):
            await link.run("SET lock_timeout = '10s'")  # Another program's lock is not waited for without end.
            yield link
    finally:
        await link.close()  # The server undoes whatever was not committed.


async def check_is_ours(connection: Connection, url: PostgresUrl) -> None:
    """That opening it would neither make nor change its tables. Raises CannotOpen."""
    version = await schema.version_of(connection)
    if not version:
        raise CannotOpen(f"{url} is empty: no bot has used it. Check the database's name.")
    if version < max(schema.migrations()):
        raise CannotOpen(f"{url} comes from an earlier version of okey-bot. Start the bot on it once, to upgrade it.")


@asynccontextmanager
async def alone_in(url: PostgresUrl) -> AsyncIterator[Database]:
    """Keep bots out. Raises CannotOpen if one is running."""
    database = PostgresDatabase(url, WHOLE, wait=False)
    try:
        await database.open()
        yield database
    finally:
        await database.close()
