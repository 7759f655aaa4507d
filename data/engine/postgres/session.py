"""SQL on the two connections to PostgreSQL."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from data.engine.database import Session
from data.engine.errors import CannotOpen, StorageFailed
from data.engine.postgres import locks
from data.engine.postgres.connection import Link, LinkLost
from data.engine.postgres.dialect import translated
from data.engine.postgres.fusing import fused
from data.engine.postgres.shard_lease import ShardLease
from data.engine.shard_set import ShardSet

T = TypeVar("T")


async def _send(link: Link, sql: str, rows: list[Any]) -> None:
    if len(rows) == 1:
        await link.all(translated(sql), *rows[0])
    elif rows:
        await link.call(lambda connection: connection.executemany(translated(sql), rows))


class Reader(Session):
    """It holds no lock, so it connects again whenever it must."""

    dialect = "postgres"

    def __init__(self, link: Link, connect: Callable[[], Awaitable[Link]], lease: ShardLease) -> None:
        super().__init__()
        self.link, self._connect, self._lease = link, connect, lease
        self._turn, self._delays = asyncio.Lock(), 0
        self._beside = lease.link

    async def all(self, sql: str, *values: object) -> list[Any]:
        queued, self._queued, delays = self._queued, [], self._delays
        async with self._turn:
            if self._delays != delays or not self._lease.link.is_open:
                # Waiting in turn behind one that has failed would add up the delays.
                raise LinkLost from ConnectionError("PostgreSQL is away or busy")
            try:
                if self._beside is not self._lease.link:
                    self._beside = self._lease.link
                    self.link.drop()  # What ended the writer's connection may have ended this one unnoticed.
                if not self.link.is_open:
                    self.link = await self._connect()
                for statement, rows in queued:
                    await _send(self.link, statement, rows)
                return await self.link.all(translated(sql), *values)
            except CannotOpen as error:
                self._delays += 1
                raise LinkLost from error
            except StorageFailed as failure:
                self._delays += failure.cause == "busy"
                raise

    def begin(self) -> None:
        raise TypeError("only the writer has transactions")

    async def commit(self) -> None:
        raise TypeError("only the writer has transactions")

    async def roll_back(self) -> None:
        raise TypeError("only the writer has transactions")


class Writer(Session):
    """A transaction stays on the link on which it began, so it cannot outlive the locks."""

    dialect = "postgres"

    def __init__(self, lease: ShardLease, shard_set: ShardSet) -> None:
        super().__init__()
        self._lease, self._counting = lease, locks.counting_a_commit(shard_set)
        self._link: Link | None = None
        """Once the transaction has sent anything."""
        self._is_begun = self._is_spoilt = False

    def begin(self) -> None:
        self._is_begun = True

    async def _hold(self) -> Link:
        if self._link is None:
            await self._lease.turn.acquire()
            self._link = self._lease.link
        if self._is_spoilt:
            raise StorageFailed("broken") from RuntimeError("an earlier statement of the transaction failed")
        if not self._link.is_open:
            raise LinkLost from ConnectionError("the connection to PostgreSQL is lost")
        return self._link

    def _let_go(self) -> None:
        if self._link:
            self._lease.turn.release()
        self._link, self._is_begun, self._is_spoilt = None, False, False

    async def call(self, last: Callable[[Link], Awaitable[T]]) -> T:
        """Send what is queued, and then do anything with the link."""
        is_first, is_alone = self._link is None, not self._is_begun
        queued, self._queued = self._queued, []
        try:
            link = await self._hold()
            if is_first and not is_alone:
                await link.run("BEGIN")
            for statement, rows in queued:
                await _send(link, statement, rows)
            return await last(link)
        except BaseException:
            self._is_spoilt = True
            raise
        finally:
            if is_alone:
                self._let_go()

    async def all(self, sql: str, *values: object) -> list[Any]:
        return await self.call(lambda link: link.all(translated(sql), *values))

    async def commit(self) -> None:
        if self._link is None and not self._queued:
            self._keep()
        elif self._link is None and (whole := fused(self._queued, self._counting)):
            self._queued = []
            link = await self._hold()
            await self._commit(link, link.all(translated(whole[0]), *whole[1]))
        else:
            await self.call(lambda link: self._commit(link, link.run(f"{self._counting}; COMMIT")))
        self._let_go()

    async def _commit(self, link: Link, sending: Awaitable[object]) -> None:
        try:
            await sending
        except (LinkLost, asyncio.CancelledError) as error:
            # Only the outcome says what is true, so no cancellation may get ahead of it.
            asking, cancelled = self._lease.did_commit(link), None if isinstance(error, LinkLost) else error
            while not asking.done():
                try:
                    await asyncio.wait([asking])
                except asyncio.CancelledError as again:
                    cancelled = again
            if did_commit := not asking.cancelled() and not asking.exception() and asking.result():
                self._lease.count_commit()
                self._keep()
            if cancelled or not did_commit:
                raise cancelled or asking.exception() or error  # noqa: B904 (each has its own cause)
        else:
            self._lease.count_commit()
            self._keep()

    def _keep(self) -> None:
        changes, self._on_commit = self._on_commit, []
        for change in changes:
            change()

    async def roll_back(self) -> None:
        self._queued.clear()
        self._on_commit.clear()
        try:
            if (link := self._link) and link.is_open and (self._is_spoilt or link.connection.is_in_transaction()):
                try:
                    await link.run("ROLLBACK")
                except StorageFailed:
                    link.drop()
        finally:
            self._let_go()
