"""Searches, off the event loop: people's first, then computer players', then reviews and luck.

Work goes to another process, so it must be a function of a module or a method, and its arguments and result must
pickle. The trip costs up to a millisecond. Do on the spot what costs less, and use `in_thread` for what is mostly data.
"""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from bot.hall.runtime.search_threads import SearchThreads
from bot.hall.runtime.workers import Workers

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

HUNG_SECONDS, LONG_HUNG_SECONDS = 30.0, 300.0
_LONG_NICENESS, _LONG_IDLE_SECONDS = 10, 120
_FIRST, _SECOND = range(2)


class SearchPools:
    """With no workers, everything runs in threads. Any method may raise WorkerFailed."""

    def __init__(self, workers: int = 0) -> None:
        self._threads = SearchThreads()
        self._askers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._workers = Workers(workers, HUNG_SECONDS) if workers else None
        # A search cannot be interrupted, so long work has a process of its own, which the system runs last.
        self._long = Workers(1, LONG_HUNG_SECONDS, _LONG_NICENESS, _LONG_IDLE_SECONDS) if workers else None

    @property
    def has_workers(self) -> bool:
        return self._workers is not None

    @property
    def waiting(self) -> int:
        """The searches for people and tables that no worker has taken up yet."""
        return self._workers.waiting if self._workers else 0

    @property
    def replaced(self) -> int:
        return sum(workers.replaced for workers in (self._workers, self._long) if workers)

    async def now(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For what people are waiting for, and cannot ask for at will: a rack's best play, a round's seating."""
        return cast(T, await self._for_person(work, arguments))

    async def for_player(self, player: int, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As `now`, for what a person asks for. They get one worker, however many tabs and tables they ask from."""
        return cast(T, await self._one_at_a_time(player, lambda: self._for_person(work, arguments)))

    async def in_thread(self, player: int | None, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As `for_player`, or with None as `now`, for work whose data would cost more to send than the work does."""
        if player is None:
            return cast(T, await self._threads.for_person(work, arguments))
        return cast(T, await self._one_at_a_time(player, lambda: self._threads.for_person(work, arguments)))

    async def in_turn(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For computer players and time-outs. On a busy bot they play more slowly, and people's answers do not."""
        if self._workers:
            return cast(T, await self._workers.submit(_SECOND, work, arguments))
        return cast(T, await self._threads.in_turn(work, arguments))

    async def at_leisure(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For one step of long work, such as a review. The steps of different works take turns."""
        if self._long:
            return cast(T, await self._long.submit(_SECOND, work, arguments))
        return cast(T, await self._threads.at_leisure(work, arguments))

    async def before_leisure(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For long work that a result is waiting for. It goes ahead of reviews and luck, and holds up no table."""
        if self._long:
            return cast(T, await self._long.submit(_FIRST, work, arguments))
        return cast(T, await self._threads.in_turn(work, arguments))

    def _for_person(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> asyncio.Future[Any]:
        if self._workers:
            return self._workers.submit(_FIRST, work, arguments)
        return self._threads.for_person(work, arguments)

    async def _one_at_a_time(self, player: int, start: Callable[[], asyncio.Future[Any]]) -> Any:
        lock = self._askers.setdefault(player, asyncio.Lock())
        await lock.acquire()
        thought = start()
        # A search cannot be stopped, so it keeps its asker's place even if they have gone.
        thought.add_done_callback(lambda _: lock.release())
        return await asyncio.shield(thought)

    def stop(self) -> None:
        for pool in (self._threads, self._workers, self._long):
            if pool:
                pool.stop()
