"""`okey backup` and `okey recount`."""

import asyncio
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.failure import Failure
from bot.config import BadConfig, load_config
from data.backup import back_up
from data.database import Database
from data.errors import CannotOpen, StorageFailed
from data.league.replay import rebuild
from data.location import PostgresUrl
from data.postgres.options import for_pg_dump
from data.postgres.visit import alone_in, check_is_ours, visiting
from data.soundness import examine
from data.sqlite import SqliteDatabase


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (BadConfig, CannotOpen) as error:
        raise Failure(str(error)) from None
    except StorageFailed as error:
        cause = str(error.__cause__ or f"it is {error.cause}").partition("\n")[0]
        raise Failure(f"The database failed: {cause}. Run `okey doctor`.") from None


def backup(file: Path) -> None:
    with _explained():
        location = load_config().okey_database
        if isinstance(location, PostgresUrl):
            command = shlex.join(["pg_dump", "--format=custom", f"--file={file}", for_pg_dump(location)])
            raise Failure(f"PostgreSQL has its own tool for backups, which works while the bot runs:\n{command}")
        back_up(location, file)
    print(f"Wrote {file}")


async def _rebuild(database: Database) -> None:
    async with database.transaction() as tx:
        await rebuild(tx)


async def _recount_file(path: Path) -> None:
    database = SqliteDatabase(path)
    await database.open()
    try:
        await _rebuild(database)
    finally:
        await database.close()


async def _recount_server(url: PostgresUrl) -> None:
    async with visiting(url) as link:
        await check_is_ours(link.connection, url)
    async with alone_in(url) as database:
        await _rebuild(database)


def recount() -> None:
    with _explained():
        location = load_config().okey_database
        if isinstance(location, PostgresUrl):
            asyncio.run(_recount_server(location))
        else:
            examine(location)
            asyncio.run(_recount_file(location))
    print("Standings and ratings now agree with the ledger.")
