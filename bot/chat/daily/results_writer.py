"""Posting the daily rack's results: a day's in `daily_channel` when it ends, and one that is shared from a page."""

import logging
from collections.abc import Callable

from bot.chat.daily import screens_101
from bot.chat.daily.results_screen import day_screen, shared_screen
from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import DISCORD_FAULTS, describe, is_final
from bot.chat.messages.screen import Screen
from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_101 import Daily101, ProblemState
from bot.hall.daily.daily_view import DailyState
from bot.hall.daily.days import Days
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Scheduler
from bot.text.i18n import Translator, language_of, translator
from data.daily.racks import DailyRack
from data.store import Store
from okey.table.server_rules import Place

log = logging.getLogger(__name__)


class DailyResults:
    def __init__(
        self,
        days: Days,
        daily: Daily,
        problems: Daily101,
        channel_of: Callable[[int], Channel],
        store: Store,
        clock: Clock,
        scheduler: Scheduler,
    ) -> None:
        self._daily, self._problems, self._channel_of = daily, problems, channel_of
        self._store, self._clock = store, clock
        self._job = scheduler.add("daily results", self._tell_all)
        days.on_new_day(self._job.wake)

    def _t(self, server: int, locale: str) -> Translator:
        return translator(language_of(self._store.servers.settings(server).language, locale))

    async def _tell_all(self) -> float | None:
        """They go one at a time, so that midnight holds up no table's posts."""
        racks, unwanted, now = self._store.daily_racks, [], self._clock.now()
        for rack in await racks.untold(now):
            with self._job.isolating(f"server={rack.server}"):
                if (channel := self._store.servers.settings(rack.server).daily_channel) is None:
                    unwanted.append(rack)
                elif await self._tell_101(rack, channel) and await self._tell(rack, channel):
                    await racks.mark_told([rack])
                else:
                    self._job.retry()
        if unwanted:
            await racks.mark_told(unwanted)
        return await racks.next_end(now)

    async def _tell(self, rack: DailyRack, channel: int) -> bool:
        day, t = rack.day.date, self._t(rack.server, rack.locale)
        results = await self._daily.results(rack.server, day)
        return not results or await self._post(
            rack, channel, "d", lambda: day_screen(t, self._store.players, day, rack.par, results)
        )

    async def _tell_101(self, rack: DailyRack, channel: int) -> bool:
        """It is marked by itself, so that it is not posted again if the rack's results must be."""
        day, t, stored = rack.day.date, self._t(rack.server, rack.locale), self._store.daily_problems
        if (problem := await stored.untold(rack.server, day)) is None:
            return True
        goal, results = problem.position.goal, await self._problems.results(rack.server, day)
        is_done = not results or await self._post(
            rack, channel, "p", lambda: screens_101.day_screen(t, self._store.players, day, goal, results)
        )
        if is_done:
            await stored.mark_told(rack.server, day)
        return is_done

    async def _post(self, rack: DailyRack, channel: int, kind: str, screen: Callable[[], Screen]) -> bool:
        """False if it should be tried again."""
        try:
            await self._channel_of(channel).post(screen, f"{kind}{rack.server:x}{rack.day.date.toordinal():x}")
        except DISCORD_FAULTS as fault:
            log.warning("server=%d the daily results were not posted: %s", rack.server, describe(fault))
            return is_final(fault)
        return True

    async def share(self, place: Place, daily_state: DailyState | ProblemState) -> bool:
        """False if it was not posted."""
        if place.is_private:
            return False
        t, players = self._t(place.server, place.locale), self._store.players

        def screen() -> Screen:
            if isinstance(daily_state, ProblemState):
                return screens_101.shared_screen(t, players, daily_state)
            return shared_screen(t, players, daily_state)

        kind = "p" if isinstance(daily_state, ProblemState) else "d"
        try:
            await self._channel_of(place.channel).post(
                screen, f"s{daily_state.player}{kind}{daily_state.day.date.toordinal():x}"
            )
        except DISCORD_FAULTS as fault:
            log.warning("server=%d channel=%d a daily result was not shared: %s", *place[:2], describe(fault))
            return False
        return True
