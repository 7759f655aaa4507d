"""The solo tables that are in memory. One is loaded when its person comes, and dropped when it has stood idle."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from weakref import WeakValueDictionary

from bot.hall.runtime.clock import Clock
from bot.hall.runtime.scheduler import Scheduler
from bot.hall.table.admission import check_admitted, is_admitted
from bot.hall.table.arrangements import Arrangements
from bot.hall.table.live import LiveTable
from bot.hall.table.routes import Reach
from data.store import Store
from data.table.tables import Also
from okey.game import Level
from okey.rules import Rules
from okey.solo.tables import deal, owner_of, private_channel
from okey.table.server_rules import Place
from okey.table.state import Solo
from okey.table.whole import Table

IDLE_SECONDS = 600.0
"""Far longer than any request holds on to a table, so that no table is ever in memory twice."""


class _AlwaysOpen:
    """A solo table never pauses, since it has no clock to stop."""

    def reach(self, player: int) -> Reach:
        return Reach.OPEN

    async def probe(self, player: int) -> None:
        """No turn can be lost here."""


class SoloTables:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        scheduler: Scheduler,
        arrangements: Arrangements,
        make_live: Callable[[Table], LiveTable],
    ) -> None:
        self._store, self._clock, self._arrangements, self._make_live = store, clock, arrangements, make_live
        self._by_channel: dict[int, LiveTable] = {}
        self._channels: dict[int, int] = {}
        """By the table's id."""
        self._used_at: dict[int, float] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.on_table: list[Callable[[LiveTable], None]] = []
        """Each is given every solo table that is opened or loaded."""
        self._job = scheduler.add("idle solo tables", self._drop_idle)

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._by_channel.values()))

    def lock(self, channel: int) -> asyncio.Lock:
        """To be held from finding that a channel has no table until one is opened there."""
        return self._locks.setdefault(channel, asyncio.Lock())

    def at(self, channel: int) -> LiveTable | None:
        """Its open table, if that is in memory."""
        live = self._by_channel.get(channel)
        if live is None or live.state.stage == "closed":
            return None
        self._used_at[channel] = self._clock.steady()
        return live

    async def load(self, channel: int) -> LiveTable | None:
        """Its open table. Hold the channel's lock."""
        if self.at(channel) is None and (table := await self._store.tables.load_solo(channel)):
            await self._arrangements.load_table(table.state.id)
            self._admit(table)
        return self.at(channel)

    async def find(self, channel: int) -> LiveTable | None:
        """For its owner. Raises Refused if they may not play."""
        check_admitted(self._store, owner_of(channel), self._clock.now())
        async with self.lock(channel):
            return await self.load(channel)

    async def by_id(self, id: int, player: int) -> LiveTable | None:
        """None unless it is open, and this player's own."""
        channel = self._channels.get(id) or await self._store.tables.channel_of(id)
        live = await self.find(channel) if channel and channel < 0 and owner_of(channel) == player else None
        return live if live and live.state.id == id else None

    async def open(
        self, place: Place, game: str, rules: Rules, level: Level, solo: Solo, secret: str, also: Also | None = None
    ) -> LiveTable:
        """In a private place that has no open table. Hold its lock."""
        now = self._clock.now()
        check_admitted(self._store, owner_of(place.channel), now)
        table = deal(place, game, rules, level, solo, self._store.servers.settings(place.server), secret, now)
        await self._store.tables.create(table, now, self._admit, also)
        return self._by_channel[place.channel]

    async def begin(
        self, place: Place, player: int, game: str, rules: Rules, level: Level, instead_of: int = 0
    ) -> LiveTable:
        """A player's own table: a new one, unless they have one. The table `instead_of` is closed first."""
        channel = private_channel(player)
        async with self.lock(channel):
            if (old := await self.load(channel)) and old.state.id != instead_of:
                return old
            if old:
                await old.wind_up("admin")
            own = Place(place.server, channel, locale=place.locale)
            return await self.open(own, game, rules, level, Solo(), secrets.token_hex(32))

    def _admit(self, table: Table) -> None:
        channel = table.state.channel
        self._drop(channel)
        self._by_channel[channel] = live = self._make_live(table)
        self._channels[table.state.id], self._used_at[channel] = channel, self._clock.steady()
        live.feed.add_route(_AlwaysOpen())
        for greet in self.on_table:
            greet(live)
        live.feed.refresh()
        if len(self._by_channel) == 1:
            self._job.wake()

    def _drop(self, channel: int) -> None:
        if live := self._by_channel.pop(channel, None):
            live.timer.stop()
            self._arrangements.drop(live.state.id)
            del self._channels[live.state.id], self._used_at[channel]

    def turn_away(self, server: int) -> None:
        """Drop the tables of those who have just been forgotten or banned."""
        for channel, live in list(self._by_channel.items()):
            if live.state.server == server and not is_admitted(self._store, owner_of(channel), self._clock.now()):
                self._drop(channel)

    async def _drop_idle(self) -> float | None:
        for channel, live in list(self._by_channel.items()):
            is_watched = live.feed.reach(owner_of(channel)) is Reach.PRESENT
            if not is_watched and self._clock.steady() >= self._used_at[channel] + IDLE_SECONDS:
                self._drop(channel)
        return self._clock.now() + IDLE_SECONDS / 2 if self._by_channel else None
