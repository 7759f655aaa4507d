"""Staying the owner: the heartbeat, and getting back after the connection is lost."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from data.engine.errors import CannotOpen, OutcomeUnknown, StorageFailed
from data.engine.location import PostgresUrl
from data.engine.postgres import locks, timings
from data.engine.postgres.connecting import connect
from data.engine.postgres.connection import Link, LinkLost, apart
from data.engine.shard_set import ShardSet

log = logging.getLogger(__name__)

_TAKEN = "Another process has taken over this one's shards, or the database was restored."
_BEHIND = "A change was stored whose answer was lost, so this process's memory is out of date."


class ShardLease:
    def __init__(
        self,
        url: PostgresUrl,
        shard_set: ShardSet,
        name: str,
        taken: tuple[Link, locks.Epochs],
        on_return: Callable[[], None],
    ) -> None:
        self._url, self._shard_set, self._name, self._on_return = url, shard_set, name, on_return
        self.link, self._epochs = taken
        """If the link is open, it holds the locks."""
        self.turn = asyncio.Lock()
        """For the use of the link, held from a transaction's first statement to its last."""
        self.lost: asyncio.Future[str] = asyncio.Future()
        self._heard_at = time.perf_counter()
        """When the last question that was answered was asked. The server's count of the lease began no sooner."""
        self._confirm_reason: asyncio.Future[bool] | None = None
        self._keeper: asyncio.Task[None] | None = None

    def keep(self) -> None:
        self.link.on_answer = self._hear
        self._keeper = apart(self._keep())

    async def end(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await self.link.close()

    @property
    def _quiet(self) -> float:
        return time.perf_counter() - self._heard_at if self._keeper else 0

    @property
    def _is_quiet(self) -> bool:
        return self._quiet >= min(timings.QUIET_SECONDS, timings.LEASE_SECONDS)

    @property
    def is_in_touch(self) -> bool:
        return self.link.is_open and not self._is_quiet

    @property
    def may_be_over(self) -> bool:
        """Worked out from the clock, so it is true from the first moment of waking after a freeze."""
        return self.lost.done() or self._quiet >= timings.LEASE_SECONDS

    def _hear(self, asked_at: float) -> None:
        was_away = self._is_quiet
        self._heard_at = asked_at
        if was_away:
            self._on_return()

    def count_commit(self) -> None:
        self._epochs[self._shard_set.ids[0]] += 1

    def did_commit(self, link: Link) -> asyncio.Task[bool]:
        """Find out about a commit that got no answer. The task may raise OutcomeUnknown."""
        self._confirm_reason = asyncio.Future()
        return apart(self._resolve(link, self._confirm_reason))

    async def _resolve(self, link: Link, confirm_reason: asyncio.Future[bool]) -> bool:
        with suppress(StorageFailed):
            epochs, self._confirm_reason = await locks.epochs(link, self._shard_set), None
            return epochs != self._epochs
        link.drop()
        either: list[asyncio.Future[Any]] = [confirm_reason, self.lost]
        await asyncio.wait(either, timeout=timings.CONFIRM_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if confirm_reason.cancel():
            raise OutcomeUnknown from ConnectionError("the connection to PostgreSQL was lost during a commit")
        return confirm_reason.result()

    async def _keep(self) -> None:
        try:
            while True:
                await self._beat()
                log.warning("Cut off from %s. Clocks stand still until it is back.", self._url)
                if reason := await self._come_back():
                    break
                log.info("Back in touch with %s, and still the owner.", self._url)
        except Exception:
            log.exception("the heartbeat failed")
            reason = "The heartbeat to the database failed."
        self.link.drop()
        self.lost.set_result(reason)

    async def _beat(self) -> None:
        """Until the link ends."""
        ended = asyncio.Event()
        self.link.connection.add_termination_listener(lambda _: ended.set())
        while self.link.is_open:
            with suppress(TimeoutError):
                async with asyncio.timeout(timings.HEARTBEAT_SECONDS):
                    await ended.wait()
            if self._quiet >= timings.HEARTBEAT_SECONDS / 2 and not self.turn.locked():
                async with self.turn:
                    with suppress(StorageFailed):
                        await self.link.run("SELECT 1")

    async def _come_back(self) -> str | None:
        """None, or why it cannot."""
        began, fault = time.perf_counter(), "its locks are held by another"
        while time.perf_counter() - began < timings.GIVE_UP_SECONDS:
            link = None
            try:
                link = await connect(self._url, is_bounded=True, is_leased=True)
                await locks.sign(link, self._name)
                await locks.evict(link, self._shard_set, self._name)
                is_taken, asked_at = await locks.take(link, self._shard_set) is None, time.perf_counter()
                epochs = await locks.epochs(link, self._shard_set)
                first = self._shard_set.ids[0]
                did_commit = self._confirm_reason is not None and epochs == self._epochs | {
                    first: self._epochs[first] + 1
                }
                if epochs != self._epochs and not did_commit:
                    return _TAKEN
                # Only with the locks is the old connection known to be over, and its commit to be settled.
                if is_taken:
                    if self._confirm_reason and not self._confirm_reason.done():
                        self._confirm_reason.set_result(did_commit)
                    elif did_commit:
                        return _BEHIND
                    self.link, link, self._confirm_reason, self._heard_at = link, None, None, asked_at
                    self.link.on_answer = self._hear
                    self._on_return()
                    return None
            except (CannotOpen, StorageFailed) as error:
                fault = str(error.__cause__ or error)
            finally:
                if link:
                    link.drop()
            await asyncio.sleep(timings.RETRY_SECONDS)
        return f"Cut off from the database for {timings.GIVE_UP_SECONDS:.0f} seconds: {fault.rstrip('.')}."

    async def ask(self, sql: str, *values: object) -> list[tuple[object, ...]]:
        """One statement on the link, between transactions."""
        if not self.link.is_open:
            raise LinkLost
        async with self.turn:
            return await self.link.all(sql, *values)
