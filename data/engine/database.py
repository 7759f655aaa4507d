"""What the storage classes see of either database: one writer, so that transactions never interleave, and a reader."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, ClassVar, Literal
from weakref import WeakSet

from data.engine.errors import StorageFailed
from data.engine.shard_set import ShardSet
from data.engine.sharing import Sharing

Dialect = Literal["sqlite", "postgres"]
Statement = tuple[str, list[Sequence[object]]]


class Session(ABC):
    """SQL on one connection, with its failures told apart. Placeholders are `?` or `?1`, and rows are tuples."""

    dialect: ClassVar[Dialect]

    def __init__(self) -> None:
        self._queued: list[Statement] = []
        self._on_commit: list[Callable[[], object]] = []

    def queue(self, sql: str, *values: object) -> None:
        """Run a statement along with the next query, or the commit.

        Each trip to the database waits for a round of the event loop, with every other table queued behind it.
        """
        self._queued.append((sql, [values]))

    def queue_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._queued.append((sql, list(rows)))

    def regroup(self) -> None:
        """Make one of the queued statements that differ only in their values, for when their order does not matter."""
        by_sql: dict[str, list[Sequence[object]]] = {}
        for sql, rows in self._queued:
            by_sql.setdefault(sql, []).extend(rows)
        self._queued = list(by_sql.items())

    def on_commit(self, change: Callable[[], object]) -> None:
        """Change memory to match the transaction. It happens if the commit does, even if the task is cancelled."""
        self._on_commit.append(change)

    async def one(self, sql: str, *values: object) -> Any:
        return next(iter(await self.all(sql, *values)), None)

    @abstractmethod
    async def all(self, sql: str, *values: object) -> list[Any]: ...

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    async def commit(self) -> None: ...

    @abstractmethod
    async def roll_back(self) -> None: ...


Write = Callable[[Session], object]
"""It only queues: statements that can run in any order, and depend on nothing that another transaction changes."""


class _Batch:
    """Writes that wait for the same commit."""

    def __init__(self, first: Write) -> None:
        self.writes = [first]
        self.is_committed = False
        self.refusal: StorageFailed | None = None
        """A failure that is no one write's fault, and so is the answer to all."""
        self.is_over = asyncio.Event()

    def fill(self, tx: Session) -> None:
        tx.on_commit(lambda: setattr(self, "is_committed", True))
        for write in self.writes:
            write(tx)
        tx.regroup()


class Database(Sharing, ABC):
    read: Session
    writer: Session

    def __init__(self, shard_set: ShardSet) -> None:
        self.shard_set = shard_set
        self._turn = asyncio.Lock()
        self._is_open = False
        self._refusals = 0
        self._changers: WeakSet[asyncio.Task[Any]] = WeakSet()
        self._batch: _Batch | None = None
        """The one that can still be joined."""
        self.commit_spacing = 0.0
        """The least time from one batch's start to the next, in which a busy bot's writes gather."""
        self._led_at = -math.inf

    @abstractmethod
    async def open(self) -> None:
        """Claim, check and migrate it. Raises CannotOpen."""

    @abstractmethod
    async def close(self) -> None: ...

    @asynccontextmanager
    async def transaction(self, incidental: bool = False) -> AsyncIterator[Session]:
        """All is committed, or nothing and StorageFailed is raised. `incidental` is for what nobody asked for."""
        refusals = self._refusals
        async with self._turn:
            if self._refusals != refusals:
                # It was found busy while this one queued. Waiting in turn would add up the delays.
                raise StorageFailed("busy")
            if not self._is_open:
                raise StorageFailed("busy")
            try:
                self.writer.begin()
                yield self.writer
                await self.writer.commit()
                if not incidental and (task := asyncio.current_task()):
                    self._changers.add(task)
            except BaseException as error:
                self._refusals += isinstance(error, StorageFailed) and error.cause == "busy"
                await self.writer.roll_back()
                raise

    async def commit_together(self, write: Write) -> None:
        """As a transaction of its own, but writes that wait at the same time share a commit, and one wait for the disk.

        None returns before that commit. If it fails, each is tried alone, so that no table fails for another's fault.
        """
        if batch := self._batch:
            await self._join(batch, write)
        else:
            await self._lead(batch := _Batch(write))
        if batch.refusal:
            raise batch.refusal
        if not batch.is_committed:
            async with self.transaction() as tx:
                write(tx)
        elif task := asyncio.current_task():
            self._changers.add(task)

    async def _lead(self, batch: _Batch) -> None:
        self._batch = batch
        try:
            if (early := self._led_at + self.commit_spacing - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            self._led_at = time.perf_counter()
            async with self.transaction() as tx:
                self._batch = None
                batch.fill(tx)
        except Exception as error:
            if isinstance(error, StorageFailed) and error.cause == "busy":
                batch.refusal = error
            elif len(batch.writes) == 1 or batch.is_committed:
                raise
        finally:
            if self._batch is batch:
                self._batch = None
            batch.is_over.set()

    async def _join(self, batch: _Batch, write: Write) -> None:
        batch.writes.append(write)
        try:
            await batch.is_over.wait()
        except asyncio.CancelledError:
            if self._batch is batch:
                batch.writes.remove(write)
                raise
            while not batch.is_over.is_set():  # It is on its way, and only its outcome says what is true.
                with suppress(asyncio.CancelledError):
                    await batch.is_over.wait()
            raise

    def has_changed(self) -> bool:
        """Whether the present task has committed anything that its asker would call a change."""
        return asyncio.current_task() in self._changers

    def owe_scrub(self) -> None:
        """Something personal has been deleted."""

    async def scrub_if_owed(self) -> bool:
        """Rid the database's own files of what was deleted, as far as that is ours to do. False if it is still owed."""
        return True
