"""Storing how much of each long wait is used up, so that a restart gives back only the time that the bot was down."""

from collections.abc import Iterable

from bot.hall.runtime.scheduler import Scheduler
from bot.hall.table.live import LiveTable
from bot.hall.table.timer import GRACE_SECONDS
from data.engine.errors import StorageFailed
from data.table.turn_clocks import StoredTurnClocks, UsedTime

SAVE_SECONDS = 60.0


class TurnClocks:
    def __init__(self, tables: Iterable[LiveTable], stored: StoredTurnClocks, scheduler: Scheduler) -> None:
        self._tables, self._stored, self._clock = tables, stored, scheduler.clock
        self._tried_at = self._clock.steady()
        self._is_idle = True
        self._job = scheduler.add("turn clocks", self._save, SAVE_SECONDS)

    def follow(self, table: LiveTable) -> None:
        if self._is_idle:
            self._job.wake()

    async def _save(self) -> float | None:
        """A wait that has run for less than the grace would begin again anyway, so most turns cost no write."""
        tables, now = list(self._tables), self._clock.steady()
        since_last_try, self._tried_at, self._is_idle = now - self._tried_at, now, not tables
        used = [
            UsedTime(table.state.id, table.state.since, waited)
            for table in tables
            if (waited := table.timer.waited or 0) > GRACE_SECONDS
        ]
        try:
            if used:
                await self._stored.save(used)
        except StorageFailed:
            for table in tables:  # No move can have been stored either.
                table.timer.give_back(since_last_try)
                table.feed.refresh()
            raise
        return self._clock.now() + SAVE_SECONDS if tables else None
