"""The one scheduler of timed jobs.

A job works from what is stored: it does whatever is due, and returns when it is next due. So a restart only has to run
each job once. A job that raises is logged, counted and tried again after a growing pause, and no other job notices.
"""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from data.engine.errors import StorageFailed

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[float | None]]
"""Returns when to run again, by the wall's clock, or None to wait until it is woken."""

_FIRST_RETRY_SECONDS = 60.0
SOON_SECONDS = 5.0
"""The longest pause before a retry that someone is waiting for."""
_LONGEST_SLEEP = 3600.0
"""Due times follow the wall's clock, which may be set while a job sleeps."""


class Job:
    def __init__(self, scheduler: "Scheduler", name: str, work: Work, longest_retry: float, about: object) -> None:
        self.name, self._scheduler, self._work = name, scheduler, work
        self._longest_retry, self._about = longest_retry, about
        self._alarm: Alarm | None = None
        self._is_woken = self._is_running = self._must_retry = False
        self._retry_seconds = 0.0

    def wake(self) -> None:
        """Run it now, or again once the present run is over. Two runs never overlap."""
        self._is_woken = True
        if not self._is_running and self._scheduler.runs(self):
            self._is_running = True
            self._scheduler.background.start(self._run())

    def remove(self) -> None:
        self._scheduler.jobs.pop(self, None)
        self._cancel_alarm()

    def retry(self) -> None:
        """Part of the present run did not work, for a reason that has been logged."""
        self._must_retry = True

    @contextmanager
    def isolating(self, about: object) -> Iterator[None]:
        """Around one server's part of the work, so that its failure does not reach the other servers."""
        try:
            yield
        except Exception as error:
            where = f"{about} job={self.name!r}".lstrip()
            if isinstance(error, StorageFailed):
                log.warning("%s is put off: storage is %s", where, error.cause)
            else:
                log.exception("%s failed, and is tried again", where)
            self._scheduler.on_failure(self.name)
            self.retry()

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def _run(self) -> None:
        clock, due_at = self._scheduler.clock, None
        try:
            while self._is_woken and self._scheduler.runs(self):
                self._is_woken, self._must_retry, due_at = False, False, None
                with self.isolating(self._about):
                    due_at = await self._work()
        finally:
            self._is_running = False
        sleeps = [] if due_at is None else [min(_LONGEST_SLEEP, due_at - clock.now())]
        if self._must_retry:
            self._retry_seconds = min(2 * self._retry_seconds or _FIRST_RETRY_SECONDS, self._longest_retry)
            sleeps.append(self._retry_seconds)
        else:
            self._retry_seconds = 0
        self._cancel_alarm()
        if sleeps and self._scheduler.runs(self):
            self._alarm = clock.call_later(min(sleeps), self.wake)


class Scheduler:
    def __init__(self, clock: Clock, background: Background) -> None:
        self.clock, self.background = clock, background
        self.jobs: dict[Job, None] = {}
        self.on_failure: Callable[[str], object] = lambda name: None
        """Told the name of each job that raises."""
        self._is_started = False

    def add(self, name: str, work: Work, longest_retry: float = 300, about: object = "") -> Job:
        """It first runs at `start`, or when it is woken. `name` labels a metric, so ids belong in `about`."""
        job = Job(self, name, work, longest_retry, about)
        self.jobs[job] = None
        return job

    def every(self, seconds: float, name: str, work: Callable[[], Awaitable[object]]) -> Job:
        async def repeat() -> float:
            await work()
            return self.clock.now() + seconds

        return self.add(name, repeat)

    def until_done(self, name: str, work: Callable[[], Awaitable[object]], about: object = "") -> None:
        """Do something once, however many tries that takes."""

        async def attempt() -> None:
            await work()
            job.remove()

        job = self.add(name, attempt, SOON_SECONDS, about)
        job.wake()

    def runs(self, job: Job) -> bool:
        return self._is_started and job in self.jobs

    def start(self) -> None:
        """Run every job. Call it once the front ends can be reached."""
        self._is_started = True
        for job in list(self.jobs):
            job.wake()

    def stop(self) -> None:
        self._is_started = False
        for job in list(self.jobs):
            job.remove()
