"""One connection to PostgreSQL, on which no wait is endless."""

import asyncio
import contextvars
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias, TypeVar

import asyncpg

from data.engine.errors import StorageFailed
from data.engine.postgres import timings

T = TypeVar("T")
Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

FAULTS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_ENDED = ("08", "57P", "25P03")
"""The SQLSTATEs with which a connection ends."""
_BUSY = ("40", "55P03", "57014", "53300")


class LinkLost(StorageFailed):
    """The connection has ended. What was last sent on it may have been carried out."""

    def __init__(self) -> None:
        super().__init__("busy")


def apart(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task outside its caller's context, where a simulated Discord cannot move its time."""
    return contextvars.Context().run(asyncio.create_task, work)


def has_ended(error: BaseException) -> bool:
    return isinstance(error, OSError) or str(getattr(error, "sqlstate", "")).startswith(_ENDED)


class Link:
    """It takes one call at a time."""

    def __init__(self, connection: Connection, is_bounded: bool) -> None:
        self.connection, self._is_bounded = connection, is_bounded
        self.on_answer: Callable[[float], None] = lambda asked_at: None
        self.jobs: set[str] = set()
        """Those whose locks it holds."""
        self._settling: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return not self.connection.is_closed()

    def drop(self) -> None:
        self.connection.terminate()

    async def close(self) -> None:
        """Unlike `drop`, it waits until the server has let go of the locks."""
        try:
            async with asyncio.timeout(timings.LOCK_SECONDS):
                await self.connection.execute("SELECT pg_advisory_unlock_all()")
                await self.connection.close()
        except FAULTS:
            pass
        finally:
            self.drop()

    async def run(self, sql: str) -> None:
        """Statements without values, in one trip."""
        await self.call(lambda connection: connection.execute(sql))

    async def all(self, sql: str, *values: object) -> list[Any]:
        return [tuple(row) for row in await self.call(lambda connection: connection.fetch(sql, *values))]

    async def call(self, ask: Callable[[Connection], Awaitable[T]]) -> T:
        """If the caller is cancelled, any open transaction is rolled back before the next call."""
        if self._settling:
            await asyncio.wait([self._settling])
            self._settling = None
        if not self.is_open:
            raise LinkLost from ConnectionError("the connection to PostgreSQL is lost")
        loop, asked_at = asyncio.get_running_loop(), time.perf_counter()
        alarm = contextvars.Context().run(loop.call_later, timings.SILENCE_SECONDS, self._on_silence)
        try:
            answer = await ask(self.connection)
        except asyncio.CancelledError:
            self._settling = apart(self._settle())
            raise
        except FAULTS as error:
            raise self._failure(error) from error
        except Exception as error:  # Dropped between preparing and running, asyncpg raises AttributeError.
            if self.is_open:
                raise
            raise LinkLost from error
        finally:
            alarm.cancel()
        self.on_answer(asked_at)
        return answer

    def _on_silence(self) -> None:
        if self._is_bounded:
            self.drop()

    async def _settle(self) -> None:
        try:
            async with asyncio.timeout(timings.SILENCE_SECONDS):
                await self.connection.execute("ROLLBACK")
        except FAULTS:
            self.drop()

    def _failure(self, error: Exception) -> StorageFailed:
        if has_ended(error) or isinstance(error, asyncpg.InternalClientError) or not self.is_open:
            self.drop()
            return LinkLost()
        vars(error)["detail"] = None  # It quotes the row, which may hold racks, and errors are logged.
        state = str(getattr(error, "sqlstate", ""))
        return StorageFailed("busy" if state.startswith(_BUSY) else "full" if state == "53100" else "broken")
