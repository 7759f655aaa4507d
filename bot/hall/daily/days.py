"""Each server's days, which both dailies share. A day opens with its rack."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

from bot.hall.runtime.clock import Clock
from bot.hall.runtime.downtime import Downtime
from bot.hall.runtime.search_pools import SearchPools
from data.daily.days import Day, day_at, latest_date
from data.daily.entries import Key
from data.daily.racks import DailyRack
from data.settings.zones import zone_of
from data.store import Store
from okey.daily.coach import puzzle_of
from okey.table.refusal import Refused, Why


class Days:
    def __init__(self, store: Store, clock: Clock, search_pools: SearchPools, downtime: Downtime) -> None:
        self._store, self._clock, self._search_pools, self._downtime = store, clock, search_pools, downtime
        self._racks = store.daily_racks
        self._opening: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._on_new_day: list[Callable[[], None]] = []

    def on_new_day(self, tell: Callable[[], None]) -> None:
        self._on_new_day.append(tell)

    async def _today(self, server: int) -> tuple[Day, DailyRack | None]:
        """With the latest rack, which is an earlier day's until someone opens today's."""
        now, zone = self._clock.now(), zone_of(self._store.servers.settings(server).time_zone)
        last = await self._racks.latest(server, latest_date(now, zone))
        return day_at(now, zone, last.day if last else None, self._downtime.latest(server)), last

    async def open_today(self, server: int, locale: str) -> Day:
        async with self._opening[server]:
            today, rack = await self._today(server)
            if rack is None or rack.day != today:
                secret = await self._racks.secret(server)
                puzzle, line = await self._search_pools.now(puzzle_of, secret, today.date.isoformat())
                await self._racks.add(DailyRack(server, today, puzzle, line, locale))
                for tell in self._on_new_day:
                    tell()
            return today

    async def rack_of(self, key: Key, has_ended: bool) -> tuple[DailyRack, Day]:
        """With today. An entry stays open through the day after its own, and once it has ended, can be looked at."""
        today, rack = await self._today(key.server)
        if rack is None or rack.day.date != key.day:
            rack = await self._racks.latest(key.server, key.day)
        if rack is None or (not has_ended and rack.day.number < today.number - 1):
            raise Refused(Why.CLOSED)
        return rack, today
