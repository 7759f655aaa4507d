"""What happens by the calendar: seasons turn, podiums fall due, and what is to be deleted goes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.hall.background import Background
from bot.hall.clock import Alarm, Clock
from bot.hall.live import LiveTable
from data.errors import StorageFailed
from data.seasons import Podium, is_too_far, next_boundary
from data.store import Store

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600.0
"""The calendar follows the wall's clock, which may be set while we sleep."""
_RETRY_SECONDS = 60.0


class Schedule:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        background: Background,
        servers: Callable[[], set[int]],
        announce: Callable[[Podium], Awaitable[bool]],
    ) -> None:
        """`servers` gives those that the bot is in. `announce` returns False if it should be tried again."""
        self._store, self._clock, self._background = store, clock, background
        self._servers, self._announce = servers, announce
        self._alarm: Alarm | None = None
        self._running = asyncio.Lock()
        self._owed: list[Podium] = []
        self._chores: list[Callable[[], Awaitable[bool]]] = []

    def after_podiums(self, chore: Callable[[], Awaitable[bool]]) -> None:
        """Have something done at every waking, and at least hourly. It returns False to be tried again soon."""
        self._chores.append(chore)

    def wake(self) -> None:
        self._background.start(self._run())

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def follow(self, table: LiveTable) -> None:
        """The last match of a closed season brings its podium."""

        def changed() -> None:
            state = table.state
            if state.stage == "closed" and any(owed[:2] == (state.server, state.season) for owed in self._owed):
                self.wake()

        table.window.follow(changed)

    async def _run(self) -> None:
        store = self._store
        async with self._running:
            try:
                await store.servers.reconcile(self._servers(), self._clock.now(), store.drop)
                await store.bans.drop_lapsed(self._clock.now())
                await store.passes.drop_expired(self._clock.now())
                due = [await self._tend(*season) for season in await store.seasons.scheduled()]
                chores = (self._announce_podiums, *self._chores, store.database.scrub_if_owed)
                is_done = all([await chore() for chore in chores])
                longest = _LONGEST_SLEEP if is_done else _RETRY_SECONDS
                sleep = min([longest, *(due_at - self._clock.now() for due_at in due if due_at)])
            except StorageFailed as failure:
                log.error("the schedule is put off: storage is %s", failure.cause)
                sleep = _RETRY_SECONDS
            self.stop()
            self._alarm = self._clock.call_later(sleep, self.wake)

    async def _tend(self, server: int, season: int, due_at: float) -> float | None:
        """Turn a server's season if it is due. Returns when the one that is then open is due."""
        seasons, settings, now = self._store.seasons, self._store.servers.settings(server), self._clock.now()
        if due_at <= now:
            await seasons.close(server, season, settings, now, None)
        elif is_too_far(due_at, settings, now):
            await seasons.reschedule(server, settings, now)
        else:
            return due_at
        return next_boundary(settings, now)

    async def _announce_podiums(self) -> bool:
        """False if one has to be tried again."""
        seasons, is_done = self._store.seasons, True
        self._owed = await seasons.podiums_owed()
        for podium in self._owed:
            if await seasons.running(podium.server, podium.season):
                continue
            if await self._announce(podium):
                await seasons.podium_is_done(podium)
            else:
                is_done = False
        return is_done
