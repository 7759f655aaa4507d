"""The one writer of a table's public messages. It works from the present state, so it skips to the newest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.messages.faults import DISCORD_FAULTS, NO_ACCESS, UNKNOWN_CHANNEL, code_of, describe
from bot.chat.table.writers.table_message import TableMessage
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from bot.hall.table.feed import TableFeed
from data.engine.errors import StorageFailed

log = logging.getLogger(__name__)

_LAST_TRY = 8
"""How often the end of a closed table is tried."""


class PublicWriter:
    def __init__(
        self,
        feed: TableFeed,
        message: TableMessage,
        clock: Clock,
        background: Background,
        channel_is_gone: Callable[[], Awaitable[None]],
        announced: Callable[[], object],
        abandon: Callable[[], Awaitable[None]],
    ) -> None:
        self._feed, self._message, self._clock, self._background = feed, message, clock, background
        self._channel_is_gone, self._announced, self._abandon = channel_is_gone, announced, abandon
        self.has_access = feed.state.paused != "access"
        self.has_given_up = False
        self.on_shown: Callable[[float], None] | None = None
        """Told for how many seconds a change waited to be shown."""
        self._changed_at: float | None = None
        self._dirty = False
        self._idle = asyncio.Event()
        self._idle.set()
        self._failures = 0
        self._retry: Alarm | None = None

    def refresh(self) -> None:
        self._dirty, self._changed_at = True, self._changed_at or self._clock.steady()
        if self._idle.is_set() and not self._retry:
            self._idle.clear()
            self._background.start(self._run())

    def redraw(self) -> None:
        """Draw again now, even if the state is the same or the last try failed."""
        self._message.mark_stale()
        if self._retry:
            self._retry.cancel()
            self._retry = None
        self.refresh()

    def bring_down(self) -> None:
        self._message.mark_buried()
        self.redraw()

    @property
    def is_behind(self) -> bool:
        return self._failures > 0 or not self._idle.is_set()

    async def catching_up(self, patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._idle.wait()

    async def set_access(self, has_access: bool) -> None:
        self.has_access = has_access
        if not has_access or self._feed.state.paused == "access":
            await self._feed.route_changed()

    async def _catch_up(self) -> None:
        changed_at, self._changed_at = self._changed_at, None
        try:
            await self._message.catch_up()
        except Exception:
            self._changed_at = changed_at
            raise
        if self.on_shown and changed_at:
            self.on_shown(self._clock.steady() - changed_at)

    async def _run(self) -> None:
        try:
            while self._dirty:
                self._dirty = False
                if not self.has_given_up:
                    await self._catch_up()
                    self._failures = 0
                    await self.set_access(True)
                if self._feed.state.stage == "closed" and (self.has_given_up or not self._dirty):
                    await self._message.retire()
                    self.has_given_up = True
                    self._announced()
        except Exception as fault:
            self._message.mark_stale()
            self._retry = self._clock.call_later(await self._recover(fault), self.redraw)
        finally:
            self._idle.set()

    async def _recover(self, fault: Exception) -> float:
        """Returns how long to wait before the next try."""
        if isinstance(fault, (*DISCORD_FAULTS, StorageFailed)):
            log.warning("%s could not be shown: %s", self._feed, describe(fault))
        else:
            log.exception("%s could not be drawn", self._feed)
        code = code_of(fault)
        wait = min(300.0, 2.0 ** min(self._failures, 9))
        self._failures += 1
        if self._feed.state.stage == "closed" and self._failures >= _LAST_TRY:
            self.has_given_up = True
        try:
            if code == UNKNOWN_CHANNEL:
                await self._channel_is_gone()
                return 0
            if self._message.give_up_pictures(fault):
                return 0
            if code in NO_ACCESS:
                wait = max(wait, 15)  # Refused requests count towards a ban, so these tries are far apart.
                await self.set_access(False)
                shown = self._message.shown
                if not (shown.posts or shown.message or self._feed.state.fixture):
                    await self._abandon()  # No table is played that its channel has never seen.
                    return 0
        except StorageFailed:
            log.warning("%s could not be paused or closed yet", self._feed)
            self.has_given_up = False
        return wait
