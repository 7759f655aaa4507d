"""What both dailies do alike. Every call goes by what is stored, so a restart has nothing to load."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial
from typing import Generic, TypeVar

from bot.hall.daily.days import Days
from bot.hall.daily.unsaved import Unsaved
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.sharing import share_once
from bot.hall.table.admission import check_admitted, is_admitted
from data.daily.answers import DailyAnswers
from data.daily.attempts import DailyAttempts
from data.daily.entries import Key
from data.store import Store
from okey.daily.places import Placed, placed
from okey.layout import Slots

State = TypeVar("State")


class DailyGame(ABC, Generic[State]):
    """Its calls raise Refused."""

    def __init__(
        self, days: Days, store: Store, clock: Clock, search_pools: SearchPools, background: Background
    ) -> None:
        self._days, self._store, self._clock, self._search_pools = days, store, clock, search_pools
        self._on_change: list[Callable[[Key, bool], None]] = []
        self.unsaved = Unsaved(self._entries.arrange, clock, background)

    @property
    @abstractmethod
    def _entries(self) -> DailyAttempts | DailyAnswers: ...

    @abstractmethod
    async def look(self, player: int, day: date) -> State: ...

    def on_change(self, tell: Callable[[Key, bool], None]) -> None:
        """Be told of each entry that changes, and whether the server's results may have changed with it."""
        self._on_change.append(tell)

    def _changed(self, key: Key, has_ended: bool = False) -> None:
        for tell in self._on_change:
            tell(key, has_ended)

    def _key(self, player: int, day: date) -> Key:
        check_admitted(self._store, player, self._clock.now())
        return Key(self._store.players[player].server, day, player)

    async def _begin(self, key: Key) -> None:
        await self._entries.begin(key)

    async def open(self, player: int, locale: str, resumes: bool = True) -> State:
        """Today's. With `resumes`, yesterday's comes first if they broke it off and have not opened today's."""
        check_admitted(self._store, player, self._clock.now())
        server = self._store.players[player].server
        today = await self._days.open_today(server, locale)
        if await self._entries.find(key := Key(server, today.date, player)) is None:
            before = await self._store.daily_racks.latest(server, today.date - timedelta(days=1)) if resumes else None
            if before and before.day.number == today.number - 1:
                left = await self._entries.find(key._replace(day=before.day.date))
                if left and left.is_broken_off:
                    return await self.look(player, before.day.date)
            await self._begin(key)
        return await self.look(player, today.date)

    async def results(self, server: int, day: date) -> list[Placed]:
        """Without those who are banned."""
        results, now = await self._entries.results(server, day), self._clock.now()
        return placed([(player, score) for player, score in results if is_admitted(self._store, player, now)])

    async def share(self, player: int, day: date, post: Callable[[State], Awaitable[bool]]) -> bool | None:
        async def look_and_post() -> bool:
            return await post(await self.look(player, day))

        key = self._key(player, day)
        try:
            return await share_once(partial(self._entries.set_shared, key), look_and_post)
        finally:
            self._changed(key)

    def arrange(self, player: int, day: date, slots: Slots) -> None:
        self.unsaved.put(key := self._key(player, day), slots)
        self._changed(key)
