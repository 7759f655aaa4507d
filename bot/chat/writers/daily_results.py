"""Posting the daily rack's results: a day's in `daily_channel` when it ends, and one that is shared from a page."""

import asyncio
import logging
from collections.abc import Callable

from bot.chat.faults import DISCORD_FAULTS, describe, is_final
from bot.chat.screens.daily_results import day_screen, shared_screen
from bot.chat.writers.channel import Channel
from bot.hall.background import Background
from bot.hall.clock import Alarm, Clock
from bot.hall.daily import Daily
from bot.hall.sitting import Sitting
from bot.text.i18n import Translator, language_of, translator
from data.daily_racks import DailyRack
from data.errors import StorageFailed
from data.store import Store
from okey.table.house import Place

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600.0
"""Days follow the wall's clock, which may be set while we sleep."""
_RETRY_SECONDS = 60.0


class DailyResults:
    def __init__(
        self, daily: Daily, channel_of: Callable[[int], Channel], store: Store, clock: Clock, background: Background
    ) -> None:
        self._daily, self._channel_of = daily, channel_of
        self._store, self._clock, self._background = store, clock, background
        self._running = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._is_woken = False
        daily.on_new_day(self.wake)

    def wake(self) -> None:
        if not self._is_woken:
            self._is_woken = True
            self._background.start(self._run())

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _t(self, server: int, locale: str) -> Translator:
        return translator(language_of(self._store.servers.settings(server).language, locale))

    async def _run(self) -> None:
        async with self._running:
            self._is_woken, now = False, self._clock.now()
            try:
                sleep = _LONGEST_SLEEP if await self._tell_all(now) else _RETRY_SECONDS
                next_end = await self._store.daily_racks.next_end(now)
            except StorageFailed as failure:
                log.error("the daily results are put off: storage is %s", failure.cause)
                sleep, next_end = _RETRY_SECONDS, None
            self.stop()
            self._alarm = None
            if next_end or sleep == _RETRY_SECONDS:
                left = next_end - self._clock.now() if next_end else sleep
                self._alarm = self._clock.call_later(min(sleep, left), self.wake)

    async def _tell_all(self, now: float) -> bool:
        """False if one has to be tried again. They go one at a time, so that midnight holds up no table's posts."""
        racks, unwanted, is_done = self._store.daily_racks, [], True
        for rack in await racks.untold(now):
            if (channel := self._store.servers.settings(rack.server).daily_channel) is None:
                unwanted.append(rack)
            elif await self._tell(rack, channel):
                await racks.mark_told([rack])
            else:
                is_done = False
        if unwanted:
            await racks.mark_told(unwanted)
        return is_done

    async def _tell(self, rack: DailyRack, channel: int) -> bool:
        day, t = rack.day.date, self._t(rack.server, rack.locale)
        if results := await self._daily.results(rack.server, day):
            try:
                await self._channel_of(channel).post(
                    lambda: day_screen(t, self._store.players, day, rack.par, results),
                    f"d{rack.server:x}{day.toordinal():x}",
                )
            except DISCORD_FAULTS as fault:
                log.warning("server=%d the daily results were not posted: %s", rack.server, describe(fault))
                return is_final(fault)
        return True

    async def share(self, place: Place, sitting: Sitting) -> bool:
        """False if it was not posted."""
        t, nonce = self._t(place.server, place.locale), f"s{sitting.player}d{sitting.day.date.toordinal():x}"
        try:
            await self._channel_of(place.channel).post(lambda: shared_screen(t, self._store.players, sitting), nonce)
        except DISCORD_FAULTS as fault:
            log.warning("server=%d channel=%d a daily result was not shared: %s", *place[:2], describe(fault))
            return False
        return True
