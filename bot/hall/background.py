"""Work that runs in the background."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

log = logging.getLogger(__name__)
T = TypeVar("T")


class Chores:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._stopped = False
        self._floor = asyncio.Lock()
        self._queued = 0
        # Each thread competes with the event loop for the interpreter. One is for computer players, and one for
        # what a person is waiting for.
        self._threads = ThreadPoolExecutor(2, "thinking")

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def adopt(self) -> None:
        """Have a shutdown wait for the present task too."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        """Run a search off the event loop, so that it holds up nobody's answer."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def think_in_turn(self, work: Callable[..., T], *arguments: object) -> T:
        """As `think`, for computer players: one at a time, and for at most half of the time.

        On a busy bot they then play more slowly, and people's answers do not.
        """
        self._queued += 1
        async with self._floor:
            self._queued -= 1
            start = time.monotonic()
            result = await self.think(work, *arguments)
            if self._queued:
                await asyncio.sleep(time.monotonic() - start)
            return result

    async def stop(self, patience: float) -> None:
        self._stopped = True
        if self._tasks and patience:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False, cancel_futures=True)
