"""Searches in the bot's own process. Each kind has threads of its own, so that long work never holds up short work."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

SWITCH_SECONDS = 0.0003
"""After each system call, the event loop waits this long for another thread to give way. Python's usual 5 ms
adds up, over the calls that one answer takes."""
_FLOOR_SECONDS = 0.015
"""How long one computer player can keep the next one waiting, for each that is in line. In a long line none overtakes,
since every further thread takes a share of the interpreter from the event loop."""
_GIVING_WAY_SECONDS = 0.1
"""How long a step of long work waits for what a person is waiting for, with which it would share the interpreter."""


class SearchThreads:
    def __init__(self) -> None:
        # Threads share one interpreter, so several gain no speed. They let a short search overtake a long one.
        self._for_people = ThreadPoolExecutor(4, "search-for-people")
        self._for_computers = ThreadPoolExecutor(4, "search-for-computers")
        self._for_long_work = ThreadPoolExecutor(1, "search-long")
        self._floor = asyncio.Lock()
        self._queued = 0
        self._awaited: set[asyncio.Future[Any]] = set()

    def for_person(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> asyncio.Future[Any]:
        thought = asyncio.get_running_loop().run_in_executor(self._for_people, work, *arguments)
        self._awaited.add(thought)
        thought.add_done_callback(self._awaited.discard)
        return thought

    async def in_turn(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """One at a time, with a rest after each while others wait.

        On a busy bot computers then play more slowly, and people's answers do not.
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

    async def at_leisure(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        if self._awaited:
            await asyncio.wait(self._awaited, timeout=_GIVING_WAY_SECONDS)
        return await asyncio.get_running_loop().run_in_executor(self._for_long_work, work, *arguments)

    def stop(self) -> None:
        for threads in (self._for_people, self._for_computers, self._for_long_work):
            threads.shutdown(wait=False, cancel_futures=True)
