"""The connections: one writer, so that transactions never interleave, and one reader that never waits for it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakSet

import aiosqlite
from filelock import FileLock, Timeout

from data.errors import CannotOpen, StorageFailed
from data.opening import prepare

log = logging.getLogger(__name__)
T = TypeVar("T")

BUSY_SECONDS = 1.0
"""How long a write waits for another program, well within the three seconds that Discord allows an answer."""


class Session:
    """SQL on one connection, with its failures told apart."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._queued: list[tuple[str, list[Sequence[object]]]] = []
        self._on_commit: list[Callable[[], object]] = []

    def queue(self, sql: str, *values: object) -> None:
        """Run a statement along with the next query, or the commit.

        Each trip to SQLite's thread waits for a round of the event loop, with every other table queued behind
        it. A move's whole transaction is therefore one trip.
        """
        self._queued.append((sql, [values]))

    def queue_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._queued.append((sql, list(rows)))

    def on_commit(self, change: Callable[[], object]) -> None:
        """Change memory to match the transaction. It happens if the commit does, even if the task is cancelled."""
        self._on_commit.append(change)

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

    async def one(self, sql: str, *values: object) -> Any:
        return next(iter(await self.all(sql, *values)), None)

    async def roll_back(self) -> None:
        self._queued.clear()
        self._on_commit.clear()
        await self._connection.rollback()


class Database:
    read: Session
    writer: Session

    def __init__(self, path: Path) -> None:
        self.path = path
        self._claim = FileLock(f"{path}.lock", thread_local=False)
        self._turn = asyncio.Lock()
        self._connections: list[aiosqlite.Connection] = []
        self._refusals = 0
        self._changers: WeakSet[asyncio.Task[Any]] = WeakSet()
        self._scrub_is_owed = True
        """The last run may have been stopped before it could."""

    async def open(self) -> None:
        """Claim, check and migrate the file. Raises CannotOpen."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._claim.acquire(timeout=0)
            prepare(self.path)
            self.writer, self.read = await self._connect(), await self._connect()
        except Timeout:
            raise CannotOpen(f"Another bot is using {self.path}. Stop it, or set another OKEY_DATABASE.") from None
        except CannotOpen:
            await self.close()
            raise
        except (OSError, sqlite3.Error) as error:
            await self.close()
            cause = getattr(error, "strerror", None) or error
            raise CannotOpen(f"Cannot write the database {self.path}: {cause}. Check OKEY_DATABASE.") from None

    async def _connect(self) -> Session:
        pending = aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        # Nothing is held but in a transaction, so an unclosed connection need not keep the process alive.
        pending._thread.daemon = True
        connection = await pending
        self._connections.append(connection)
        await connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        )
        return Session(connection)

    @asynccontextmanager
    async def transaction(self, incidental: bool = False) -> AsyncIterator[Session]:
        """All is committed, or nothing and StorageFailed is raised. `incidental` is for what nobody asked for."""
        refusals = self._refusals
        async with self._turn:
            if self._refusals != refusals:
                # The file was found locked while this one queued. Waiting in turn would add up the delays.
                raise StorageFailed("busy")
            if not self._connections:
                raise StorageFailed("busy")
            try:
                self.writer.queue("BEGIN IMMEDIATE")
                yield self.writer
                await self.writer.commit()
                if not incidental and (task := asyncio.current_task()):
                    self._changers.add(task)
            except BaseException as error:
                self._refusals += isinstance(error, StorageFailed) and error.cause == "busy"
                await self.writer.roll_back()
                raise

    def has_changed(self) -> bool:
        """Whether the present task has committed anything that its asker would call a change."""
        return asyncio.current_task() in self._changers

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
        async with self._turn:
            while self._connections:
                await self._connections.pop().close()
            self._claim.release(force=True)
