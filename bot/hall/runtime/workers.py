"""Worker processes that share one queue, in order of urgency. One that dies or hangs is replaced."""

import asyncio
import contextvars
import logging
import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any, NamedTuple

from bot.hall.runtime.worker import Outcome, perform, prepare

log = logging.getLogger(__name__)

_STARTING_SECONDS = 60
_STARTS, _TRIES = 3, 2


class WorkerFailed(Exception):
    """The same work ended or hung two workers in a row."""


class _Job(NamedTuple):
    urgency: int
    number: int
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    result: asyncio.Future[Any]


@contextmanager
def _hiding_the_script() -> Iterator[None]:
    """A spawned process runs the main script again. One that calls `create_bot` would start a bot in every worker."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


class _Worker:
    """One process. It has an executor to itself, because an executor that loses a process fails all its work."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._executor: Executor | None = None
        self._processes: set[BaseProcess] = set()

    async def started(self) -> Executor:
        tries_left = _STARTS
        while self._executor is None:
            try:
                # Spawned on every system: a fork would keep the database's lock, the sockets and every rack.
                spawn = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(1, spawn, prepare, (self._niceness,))
                # An executor starts its process with its first work. Before Python 3.14, it has no way to kill it.
                others = set(multiprocessing.active_children())
                with _hiding_the_script():
                    ready = self._executor.submit(int)
                self._processes = set(multiprocessing.active_children()) - others
                async with asyncio.timeout(_STARTING_SECONDS):
                    await asyncio.wrap_future(ready)
            except Exception as error:  # Such as no semaphores, a limit on processes, or the bot being a daemon.
                self.end()
                tries_left -= 1
                if not (tries_left and isinstance(error, BrokenExecutor)):  # That one was killed while it started.
                    log.warning("A worker cannot start (%r), so a thread stands in. OKEY_WORKERS=0 starts none.", error)
                    self._executor = ThreadPoolExecutor(1, "search-stand-in")
        return self._executor

    @property
    def has_stand_in(self) -> bool:
        return isinstance(self._executor, ThreadPoolExecutor)

    def end(self) -> None:
        while self._processes:
            self._processes.pop().kill()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None


class Workers:
    def __init__(self, size: int, hung_seconds: float, niceness: int = 0, idle_seconds: float | None = None) -> None:
        """With `idle_seconds`, a process is started when there is work, and ended after so long without any."""
        self._hung_seconds, self._idle_seconds = hung_seconds, idle_seconds
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = count()
        self._workers = [_Worker(niceness) for _ in range(size)]
        # Each in a context of its own: a simulated Discord would otherwise wait for it to finish.
        self._tasks = [contextvars.Context().run(asyncio.create_task, self._serve(one)) for one in self._workers]
        self._is_stopped = False
        self.replaced = 0

    @property
    def waiting(self) -> int:
        return self._jobs.qsize()

    def submit(self, urgency: int, work: Callable[..., Any], arguments: tuple[Any, ...]) -> asyncio.Future[Any]:
        """The lowest urgency goes first. Work whose future is cancelled before its turn is not done."""
        if self._is_stopped:
            raise RuntimeError("the workers have been stopped")
        result = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait(_Job(urgency, next(self._numbers), work, arguments, result))
        return result

    async def _serve(self, worker: _Worker) -> None:
        try:
            while True:
                job = await self._next_job(worker)
                try:
                    if not job.result.done():
                        await self._settle(worker, job)
                finally:
                    job.result.cancel()
        finally:
            worker.end()

    async def _next_job(self, worker: _Worker) -> _Job:
        if self._idle_seconds is None:
            await worker.started()
            return await self._jobs.get()
        try:
            async with asyncio.timeout(self._idle_seconds):
                return await self._jobs.get()
        except TimeoutError:
            worker.end()
            return await self._jobs.get()

    async def _settle(self, worker: _Worker, job: _Job) -> None:
        try:
            value, raised, records = await self._outcome(worker, job)
            for record in records:
                logging.getLogger(record.name).handle(record)
            if raised:
                raise raised.rebuilt()
        except Exception as error:
            if not job.result.done():
                job.result.set_exception(error)
        else:
            if not job.result.done():
                job.result.set_result(value)

    async def _outcome(self, worker: _Worker, job: _Job) -> Outcome:
        name = getattr(job.work, "__qualname__", "a search")  # Never its arguments, which hold racks.
        for attempt in range(_TRIES):
            executor = await worker.started()
            if attempt and worker.has_stand_in:
                break  # What has just ended a worker must not end the bot.
            try:
                async with asyncio.timeout(self._hung_seconds):
                    return await asyncio.wrap_future(executor.submit(perform, job.work, job.arguments))
            except (BrokenExecutor, TimeoutError) as error:
                log.warning(
                    "A worker %s at %s, and is replaced", "hung" if type(error) is TimeoutError else "died", name
                )
                self.replaced += 1
                worker.end()
        raise WorkerFailed(name)

    def stop(self) -> None:
        self._is_stopped = True
        for task, worker in zip(self._tasks, self._workers, strict=True):
            task.cancel()
            worker.end()
        while not self._jobs.empty():
            self._jobs.get_nowait().result.cancel()
