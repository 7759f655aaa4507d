"""What happens by the calendar: seasons turn, and the data of servers long left is deleted."""

import asyncio
import logging
from collections.abc import Callable

from bot.hall.background import Background
from bot.hall.clock import Alarm, Clock
from data.errors import StorageFailed
from data.seasons import is_too_far, next_boundary
from data.store import Store

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600.0
"""The calendar follows the wall's clock, which may be set while we sleep."""


class Schedule:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        background: Background,
        servers: Callable[[], set[int]],
        season_ended: Callable[[int, int], None],
    ) -> None:
        """`servers` gives those that the bot is in. `season_ended` gets a server and a season's number."""
        self._store, self._clock, self._background = store, clock, background
        self._servers, self._season_ended = servers, season_ended
        self._alarm: Alarm | None = None
        self._running = asyncio.Lock()

    def wake(self) -> None:
        self._background.start(self._run())

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def _run(self) -> None:
        async with self._running:
            try:
                await self._store.servers.reconcile(self._servers(), self._clock.now(), self._store.players.drop)
                due = [await self._tend(*season) for season in await self._store.seasons.scheduled()]
                sleep = min([_LONGEST_SLEEP, *(due_at - self._clock.now() for due_at in due if due_at)])
            except StorageFailed as failure:
                log.error("the schedule is put off: storage is %s", failure.cause)
                sleep = 60
            self.stop()
            self._alarm = self._clock.call_later(sleep, self.wake)

    async def _tend(self, server: int, season: int, due_at: float) -> float | None:
        """Turn a server's season if it is due. Returns when the one that is then open is due."""
        seasons, settings, now = self._store.seasons, self._store.servers.settings(server), self._clock.now()
        if due_at <= now:
            if await seasons.close(server, season, settings, now, None):
                self._season_ended(server, season)
        elif is_too_far(due_at, settings, now):
            await seasons.reschedule(server, settings, now)
        else:
            return due_at
        return next_boundary(settings, now)
