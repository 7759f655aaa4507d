"""The hall with no front end, on a real database and a clock that the test moves."""

import asyncio
import heapq
import itertools

from bot.hall.daily.daily import Daily
from bot.hall.daily.days import Days
from bot.hall.hall import Hall
from bot.hall.league.calendar import Calendar
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.runtime.downtime import Downtime
from data.admin_log import Note
from data.engine.shard_set import WHOLE
from data.store import Store
from okey.table.refusal import Refusal
from okey.table.server_rules import Place

SERVER = 1
HERE = Place(SERVER, 10)
NOON = 1_798_200_000.0
"""On Friday, 25 December 2026."""


class _Alarm:
    def __init__(self, ring):
        self.ring = ring

    def cancel(self):
        self.ring = None


class HandClock(Clock):
    def __init__(self, wall=NOON):
        self.wall, self.elapsed = wall, 0.0
        self.alarms, self._order = [], itertools.count()

    def now(self):
        return self.wall

    def steady(self):
        return self.elapsed

    def call_later(self, seconds, ring):
        alarm = _Alarm(ring)
        heapq.heappush(self.alarms, (self.elapsed + max(0, seconds), next(self._order), alarm))
        return alarm

    def move_to(self, elapsed):
        self.wall += elapsed - self.elapsed
        self.elapsed = elapsed


class BareHall:
    def __init__(self, path, shard_set=WHOLE, workers=0):
        """`path` is a SQLite file's, or a `PostgresUrl`."""
        self.path, self.shard_set, self.clock, self.seasons_ended = path, shard_set, HandClock(), []
        self.workers = workers

    async def __aenter__(self):
        self.store, self._background = Store(self.path, self.shard_set), Background()
        await self.store.open()
        self.hall = Hall(self.store, self.clock, self._background, self.workers)
        self.schedule = Calendar(self.store, self.clock, self.hall.scheduler, lambda: {SERVER}, self._announce)
        self.hall.on_table(self.schedule.follow)
        downtime = Downtime(self.store, self.hall.scheduler)
        days = Days(self.store, self.clock, self.hall.search_pools, downtime)
        self.hall.services.add(Daily(days, self.store, self.clock, self.hall.search_pools, self._background))
        await self.hall.load()
        self.hall.scheduler.start()
        await self.wait(0)
        return self

    async def _announce(self, podium):
        self.seasons_ended.append(podium.season)
        return True

    async def __aexit__(self, *_):
        self.hall.stop()
        await self._background.stop(0)
        self.hall.search_pools.stop()
        await self.store.close()

    async def restart(self, after=0):
        await self.__aexit__()
        self.clock = HandClock(self.clock.wall + after)
        await self.__aenter__()

    @property
    def table(self):
        return self.hall.at(HERE.channel)

    async def wait(self, seconds):
        clock, end = self.clock, self.clock.elapsed + seconds
        while True:
            while self._background._tasks:
                await asyncio.wait(self._background._tasks)
            if not clock.alarms or clock.alarms[0][0] > end:
                return clock.move_to(end)
            at, _, alarm = heapq.heappop(clock.alarms)
            if alarm.ring:
                clock.move_to(at)
                alarm.ring()

    async def set(self, **options):
        for name, value in options.items():
            note = Note(self.clock.now(), None, "set")
            await self.store.servers.change(SERVER, lambda old, n=name, v=value: old.with_option(n, v), note)
        self.schedule.wake()
        await self.wait(0)

    async def people(self, count):
        return [(await self.store.players.enrol(SERVER, 100 + n, f"Player {n}")).id for n in range(count)]

    async def start(self, people=4, preset=None, place=HERE, **options):
        players = await self.people(people)
        for player in players:
            table = await self.hall.join(place, player, preset)
        assert not isinstance(await table.start(players[0], **options), Refusal)
        return table

    async def move(self, table):
        """The person on turn makes one move, as `easy` would, from their own view."""
        player = table.state.seat(table.feed.public.on_turn).player
        view = await table.feed.rack(player)
        return await table.play(player, [table.state.game.choose(view.hand, "easy")], table.state.move, sure=True)
