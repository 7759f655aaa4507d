"""`okey backup`, `okey restore` and `okey recount`."""

import asyncio
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.failure import Failure
from bot.cli.service import load_host_config
from bot.config import BadConfig
from data.backup.backup import back_up
from data.backup.daily_copies import copies_in, default_folder, mark_of
from data.backup.restore import restore as put_in_place
from data.engine.database import Database
from data.engine.errors import CannotOpen, StorageFailed
from data.engine.location import PostgresUrl
from data.engine.postgres.options import for_pg_dump
from data.engine.postgres.tool_connection import alone_in, check_is_ours, visiting
from data.engine.sqlite.database import SqliteDatabase
from data.engine.sqlite.soundness import Damaged, examine
from data.league.replay import rebuild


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
        location = load_host_config().okey_database
        if isinstance(location, PostgresUrl):
            command = shlex.join(["pg_dump", "--format=custom", f"--file={file}", for_pg_dump(location)])
            raise Failure(f"PostgreSQL has its own tool for backups, which works while the bot runs:\n{command}")
        back_up(location, file)
    print(f"Wrote {file}")


def _newest_sound(folders: list[Path]) -> Path:
    copies = copies_in(*folders)
    # After a loss the bot may have started on a new, empty database, whose copy is the newest of all.
    if len(newest_of := {mark_of(copy): copy for copy in reversed(copies)}) > 1:
        choices = "\n".join(f"{copy} ({copy.stat().st_size:,} bytes)" for copy in newest_of.values())
        raise Failure(
            f"There are copies of several databases. Write `okey restore FILE`. The newest of each:\n{choices}"
        )
    for copy in copies:
        try:
            examine(copy)
        except Damaged:
            print(f"Passed over {copy}, which is damaged.")
        else:
            return copy
    raise Failure(f"There is no sound daily copy in {folders[0]}. Check OKEY_BACKUP_DIR, or write `okey restore FILE`.")


def restore(file: Path | None) -> None:
    with _explained():
        config = load_host_config()
        if isinstance(database := config.okey_database, PostgresUrl):
            raise Failure("This is for SQLite. Restore a dump of PostgreSQL with pg_restore, as docs/scaling.md shows.")
        file = file or _newest_sound([*filter(None, [config.backup_folder]), default_folder(database)])
        kept = put_in_place(file, database)
    print(f"Restored {database} from {file}. Start the bot.")
    if kept:
        print(f"What was there is kept as {kept}. Delete it when you no longer need it.")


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
        location = load_host_config().okey_database
        if isinstance(location, PostgresUrl):
            asyncio.run(_recount_server(location))
        else:
            examine(location)
            asyncio.run(_recount_file(location))
    print("Standings and ratings now agree with the ledger.")
