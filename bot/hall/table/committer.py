"""Every change to a table goes through here: lock, check and apply, commit, unlock, notify."""

import asyncio
import logging
import time
from collections.abc import Callable

from bot.hall.runtime.clock import Clock
from data.admin_log import Note
from data.engine.errors import StorageFailed
from data.table.tables import Tables
from okey.table.whole import Table

log = logging.getLogger(__name__)

Step = Callable[[Table, float], Table]
"""A pure change, given the time. It returns the table itself if there is nothing to change."""


class TableCommitter:
    def __init__(
        self, table: Table, tables: Tables, clock: Clock, changed: Callable[[], None], failed: Callable[[], None]
    ) -> None:
        self.table = table
        self._tables, self._clock = tables, clock
        self._changed, self._failed = changed, failed
        self._lock = asyncio.Lock()
        self.is_failing = False
        self.on_commit: Callable[[float], None] | None = None
        """Told how many seconds each took."""

    def __str__(self) -> str:
        state = self.table.state
        return f"server={state.server} table={state.id} move={state.move}"

    async def change(self, step: Step, note: Note | None = None) -> None:
        """If the step or storage raises, nothing has changed. If the caller is cancelled, all or nothing has."""
        before = None
        try:
            async with self._lock:
                before, now = self.table, self._clock.now()
                after = step(before, now)
                if after is not before:
                    began = time.perf_counter()
                    await self._tables.save(before, after, now, self._keep, note)
                    if self.on_commit:
                        self.on_commit(time.perf_counter() - began)
        except StorageFailed:
            self.is_failing = True
            self._failed()
            raise
        finally:
            if before and self.table is not before:
                self._log(before)
                self._changed()

    def _keep(self, table: Table) -> None:
        self.table, self.is_failing = table, False

    def _log(self, before: Table) -> None:
        state, hand = self.table.state, self.table.hand
        if (state.stage, state.hand, state.paused) != (before.state.stage, before.state.hand, before.state.paused):
            log.info(
                "%s stage=%s hand=%d paused=%s ending=%s", self, state.stage, state.hand, state.paused, state.ending
            )
        elif hand and hand is not before.hand:
            log.debug("%s %s", self, hand.table.events[-1].move.word)
