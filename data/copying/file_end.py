"""A SQLite file as one end of a copy."""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from data.backup.backup import back_up, companions
from data.copying.end import PAGE, Page, Row
from data.copying.shapes import Shape
from data.engine.errors import CannotOpen
from data.engine.sqlite.drafts import draft_beside, publish
from data.engine.sqlite.schema import migrate, migrations, version_of
from data.engine.sqlite.soundness import examine, quoted, reading


@contextmanager
def _blamed(doing: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot {doing}: {getattr(error, 'strerror', None) or error}.") from None


class FileSource:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection, self._path = connection, path

    async def _all(self, sql: str, *values: object) -> list[Any]:
        with _blamed(f"read {self._path}"):
            return list(await self._connection.execute_fetchall(sql, values))

    async def columns(self, table: str) -> set[str]:
        return {name for (name,) in await self._all("SELECT name FROM pragma_table_info(?)", table)}

    async def count(self, table: str) -> int:
        return int((await self._all(f"SELECT count(*) FROM {quoted(table)}"))[0][0])

    async def pages(self, shape: Shape) -> AsyncIterator[Page]:
        with _blamed(f"read {shape.table} in {self._path}"):
            cursor = await self._connection.execute(shape.select("BINARY"))
            while page := [tuple(row) for row in await cursor.fetchmany(PAGE)]:
                yield page

    async def counters(self) -> dict[str, int]:
        return dict(await self._all("SELECT name, seq FROM sqlite_sequence"))


class FileTarget(FileSource):
    def __init__(self, connection: aiosqlite.Connection, path: Path, draft: Path) -> None:
        super().__init__(connection, path)
        self._draft, self._was_there = draft, path.exists()
        self._triggers: list[tuple[str, str]] = []

    async def begin(self) -> None:
        self._triggers = await self._all("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
        # With no write-ahead log, the commit leaves everything in the one file that is renamed.
        await self._connection.executescript("PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON; BEGIN;")
        for name, _ in self._triggers:
            await self._connection.execute(f"DROP TRIGGER {quoted(name)}")

    async def write(self, shape: Shape, page: Page) -> None:
        names, marks = ", ".join(map(quoted, shape.columns)), ", ".join("?" * len(shape.columns))
        with _blamed(f"write {shape.table} in {self._path}"):
            await self._connection.executemany(f"INSERT INTO {quoted(shape.table)} ({names}) VALUES ({marks})", page)

    def as_kept(self, row: Row) -> Row:
        return row

    async def count_from(self, table: str, last: int) -> None:
        if await self._all("SELECT 1 FROM sqlite_master WHERE name = ? AND sql LIKE '%AUTOINCREMENT%'", table):
            await self._connection.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            await self._connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))

    async def keep(self) -> None:
        for _, sql in self._triggers:
            await self._connection.execute(sql)
        await self._connection.commit()
        await self._connection.close()
        self._publish()

    def _publish(self) -> None:
        real = Path(os.path.realpath(self._path))
        # SQLite would replay an earlier database's log into the new one.
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{real}{suffix}").unlink(missing_ok=True)
        if self._was_there:
            real.unlink()
        publish(self._draft, real)


@contextmanager
def _claimed(path: Path) -> Iterator[None]:
    """Keep bots out, whether they know the file by this name or by the one that it is a link to."""
    with ExitStack() as claims:
        for name in {Path(os.path.realpath(path.parent), path.name), Path(os.path.realpath(path))}:
            lock = f"{name}.lock"
            if os.path.exists(lock) or os.access(name.parent, os.W_OK):  # Or else no bot can have claimed it.
                try:
                    claims.enter_context(FileLock(lock, timeout=0, thread_local=False))
                except Timeout:
                    raise CannotOpen(f"A bot is using {path}. Stop it first.") from None
        yield


def _up_to_date(path: Path, scratch: Path, stop: Event) -> Path:
    """The file itself once it is checked, or a migrated copy if it is of an earlier version."""
    with reading(path) as connection:
        version = version_of(connection, path)
    if version == len(migrations()):
        examine(path, stop)
        return path
    back_up(path, copy := scratch / "okey.sqlite3", stop)
    migrate(copy)
    return copy


async def _in_a_thread(path: Path, scratch: Path) -> Path:
    stop = Event()
    work = asyncio.ensure_future(asyncio.to_thread(_up_to_date, path, scratch, stop))
    try:
        return await asyncio.shield(work)
    except asyncio.CancelledError:
        stop.set()
        with suppress(Exception):
            await work  # It must be out of the scratch folder before that is removed.
        raise


@asynccontextmanager
async def file_source(path: Path) -> AsyncIterator[FileSource]:
    with reading(path):  # Before the claim, which would leave its file beside a name that was mistyped.
        pass
    with _blamed(f"read {path}"), _claimed(path), tempfile.TemporaryDirectory(prefix="okey-") as scratch:
        ready = await _in_a_thread(path, Path(scratch))
        async with aiosqlite.connect(f"{ready.resolve().as_uri()}?mode=ro", uri=True) as connection:
            await connection.execute("BEGIN")
            yield FileSource(connection, path)


def _check_vacant(path: Path) -> None:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    with reading(path) as connection:
        listed = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        for (table,) in listed.fetchall():
            if connection.execute(f"SELECT 1 FROM {quoted(table)}").fetchone():
                raise CannotOpen(f"{path} already has data. Choose a new name, so that nothing is overwritten.")


def _file_behind(path: Path, source: Path | None) -> Path:
    real = Path(os.path.realpath(path))
    if source and str(real) in companions(source):
        raise CannotOpen(f"The database needs the name {path} for itself. Choose another.")
    if real.is_dir():
        raise CannotOpen(f"{path} is a folder. Name a file, such as okey.sqlite3 inside it.")
    return real


@asynccontextmanager
async def file_target(path: Path, source: Path | None) -> AsyncIterator[FileTarget]:
    real = _file_behind(path, source)
    with _blamed(f"write {path}"), _claimed(path), draft_beside(real) as draft:
        _check_vacant(path)
        migrate(draft)
        async with aiosqlite.connect(draft, isolation_level=None) as connection:
            target = FileTarget(connection, path, draft)
            await target.begin()
            yield target
