"""Searches, off the event loop. Each kind has threads of its own, so that long work never holds up short work."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

SWITCH_SECONDS = 0.0003
"""After each system call, the event loop waits this long for a search thread to give way. Python's usual 5 ms
adds up, over the calls that one answer takes."""
_FLOOR_SECONDS = 0.015
"""How long one computer player can keep the next one waiting, for each that is in line. In a long line none overtakes,
since every further thread takes a share of the interpreter from the event loop."""
_GIVING_WAY_SECONDS = 0.1
"""How long a step of long work waits for what a person is waiting for, with which it would share the interpreter."""


class SearchPools:
    def __init__(self) -> None:
        # Threads share one interpreter, so several gain no speed. They let a short search overtake a long one.
        self._for_people = ThreadPoolExecutor(4, "search-for-people")
        self._for_computers = ThreadPoolExecutor(4, "search-for-computers")
        self._for_long_work = ThreadPoolExecutor(1, "search-long")
        self._floor = asyncio.Lock()
        self._queued = 0
        self._awaited: set[asyncio.Future[Any]] = set()
        self._askers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def now(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For what people are waiting for, and cannot ask for at will: a rack's best play, a round's seating."""
        return await self._start(work, *arguments)

    async def for_player(self, player: int, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As `now`, for what a person asks for. They get one thread, however many tabs and tables they ask from."""
        lock = self._askers.setdefault(player, asyncio.Lock())
        await lock.acquire()
        thought = self._start(work, *arguments)
        # A search cannot be stopped, so it keeps its asker's thread even if they have gone.
        thought.add_done_callback(lambda _: lock.release())
        return await asyncio.shield(thought)

    def _start(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Future[T]:
        thought = asyncio.get_running_loop().run_in_executor(self._for_people, work, *arguments)
        self._awaited.add(thought)
        thought.add_done_callback(self._awaited.discard)
        return thought

    async def in_turn(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For computer players and time-outs: one at a time, with a rest after each while others wait.

        On a busy bot they then play more slowly, and people's answers do not.
        """
        self._queued += 1
        try:
            await self._floor.acquire()
        finally:
            self._queued -= 1
        try:
            start = time.monotonic()
            thought = asyncio.get_running_loop().run_in_executor(self._for_computers, work, *arguments)
            await asyncio.wait([thought], timeout=_FLOOR_SECONDS * (1 + self._queued))
            if self._queued:
                await asyncio.sleep(min(time.monotonic() - start, _FLOOR_SECONDS))
        finally:
            self._floor.release()
        return await thought

    async def at_leisure(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For one step of long work, such as a review. The steps of different works take turns."""
        if self._awaited:
            await asyncio.wait(self._awaited, timeout=_GIVING_WAY_SECONDS)
        return await asyncio.get_running_loop().run_in_executor(self._for_long_work, work, *arguments)

    def stop(self) -> None:
        for threads in (self._for_people, self._for_computers, self._for_long_work):
            threads.shutdown(wait=False, cancel_futures=True)
