"""The database as a SQLite file, which one process claims. Its reader never waits for its writer.

Only this module uses private names of aiosqlite, which has no public way to run several statements in one trip
to its thread, or to learn whether a cancelled commit went through.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any, TypeVar

import aiosqlite
from filelock import FileLock, Timeout

from data.engine.database import Database, Session
from data.engine.errors import CannotOpen, StorageFailed, Unavailable, may_pass
from data.engine.shard_set import WHOLE
from data.engine.sqlite.opening import passed_mark, prepare
from data.engine.sqlite.soundness import Damaged, damaged, examine, is_damage

log = logging.getLogger(__name__)
T = TypeVar("T")

BUSY_SECONDS = 1.0
"""How long a write waits for another program, well within the three seconds that Discord allows an answer."""


class SqliteSession(Session):
    """All that is queued goes to SQLite's thread together, so a move's whole transaction is one trip."""

    dialect = "sqlite"

    def __init__(self, connection: aiosqlite.Connection, on_damage: Callable[[sqlite3.Error], None]) -> None:
        super().__init__()
        self._connection, self._on_damage = connection, on_damage

    def begin(self) -> None:
        self.queue("BEGIN IMMEDIATE")

    async def all(self, sql: str, *values: object) -> list[Any]:
        return await self._trip(lambda raw: raw.execute(sql, values).fetchall())

    async def _trip(self, last: Callable[[sqlite3.Connection], T]) -> T:
        queued, self._queued, raw = self._queued, [], self._connection._conn

        def run() -> T:
            for statement, rows in queued:
                if len(rows) == 1:
                    raw.execute(statement, rows[0])  # Unlike `executemany`, it takes any kind of statement.
                else:
                    raw.executemany(statement, rows)
            return last(raw)

        try:
            found: T = await self._connection._execute(run)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            if is_damage(error):
                self._on_damage(error)
            raise StorageFailed.of(error) from error
        return found

    async def commit(self) -> None:
        changes, self._on_commit = self._on_commit, []
        committed: list[object] = []
        try:
            await self._trip(lambda raw: committed.append(raw.execute("COMMIT")))
        except asyncio.CancelledError:
            await self._until_idle()  # SQLite's thread goes on, and only its outcome says what is true.
            raise
        finally:
            for change in changes if committed else ():
                change()

    async def _until_idle(self) -> None:
        while True:
            with suppress(asyncio.CancelledError):
                return await self._trip(lambda _: None)

    async def roll_back(self) -> None:
        self._queued.clear()
        self._on_commit.clear()
        await self._connection.rollback()


class SqliteDatabase(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(WHOLE)
        self.path = path
        self._claim = FileLock(f"{path}.lock", thread_local=False)
        self._connections: list[aiosqlite.Connection] = []
        self._damage: Damaged | None = None
        self._is_damaged = asyncio.Event()
        self._checking: asyncio.Task[None] | None = None
        self._stop_checking = Event()
        self._scrub_is_owed = True
        """The last run may have been stopped before it could."""

    async def open(self) -> None:
        """Claim, check and migrate the file. Raises CannotOpen."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._claim.acquire(timeout=0)
            is_checked = prepare(self.path)
            self.writer, self.read = await self._connect(), await self._connect()
            self._is_open = True
            if not is_checked:
                self._checking = asyncio.create_task(self._check())
        except Timeout:
            raise CannotOpen(f"Another bot is using {self.path}. Stop it, or set another OKEY_DATABASE.") from None
        except CannotOpen:
            await self.close()
            raise
        except (OSError, sqlite3.Error) as error:
            await self.close()
            cause = getattr(error, "strerror", None) or error
            kind = Unavailable if may_pass(error) else CannotOpen
            raise kind(f"Cannot write the database {self.path}: {cause}. Check OKEY_DATABASE.") from None

    async def _connect(self) -> Session:
        pending = aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        # Nothing is held but in a transaction, so an unclosed connection need not keep the process alive.
        pending._thread.daemon = True
        connection = await pending
        self._connections.append(connection)
        await connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        )
        return SqliteSession(connection, lambda error: self.give_up(damaged(self.path, error)))

    async def _check(self) -> None:
        try:
            await asyncio.to_thread(examine, self.path, self._stop_checking)
        except Damaged as damage:
            self.give_up(damage)
        except CannotOpen as error:
            if not self._stop_checking.is_set():
                log.warning("The database could not be checked: %s", error)

    def give_up(self, damage: Damaged) -> None:
        """Write no more, and have the process stop. Play in a damaged file would be lost at the restore."""
        self._is_open, self._damage = False, damage
        self._is_damaged.set()
        with suppress(OSError):  # Without it, the next start checks the file before it connects to Discord.
            passed_mark(self.path).unlink()

    async def until_lost(self) -> str:
        """Raises Damaged, since starting again would not help."""
        await self._is_damaged.wait()
        assert self._damage
        raise self._damage

    def owe_scrub(self) -> None:
        self._scrub_is_owed = True

    async def scrub_if_owed(self) -> bool:
        """Empty the write-ahead log, which still holds the bytes of what was deleted. False if it is still owed.

        It cannot be done on a full disk, or while another program is reading. Every table would wait with it,
        so it gives up quickly.
        """
        async with self._turn:
            if self._scrub_is_owed and self._connections:
                self.writer.queue("PRAGMA busy_timeout = 40")
                try:
                    is_blocked, *_ = await self.writer.one("PRAGMA wal_checkpoint(TRUNCATE)")
                    self._scrub_is_owed = bool(is_blocked)
                except StorageFailed as failure:
                    log.warning("what was deleted is still in the write-ahead log: storage is %s", failure.cause)
                finally:
                    await self.writer.all(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        return not self._scrub_is_owed

    async def close(self) -> None:
        self._stop_checking.set()
        async with self._turn:
            self._is_open = False
            while self._connections:
                await self._connections.pop().close()
            self._claim.release(force=True)
