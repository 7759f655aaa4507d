"""How many tables of four a server of 30 people gets, with and without calls and standing offers.

The hall is the real one, on a clock that the benchmark moves. The people are not: their habits are assumptions, and
nothing was measured on a real server. Every run has the same people wanting to play at the same times.

    python -m benchmarks.calls [--weeks 10]
"""

import argparse
import asyncio
import heapq
import itertools
import random
import statistics
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.hall.calls.calls import Calls
from bot.hall.calls.offers import Offers
from bot.hall.table.live import LiveTable
from okey.calls.limits import DAY, HOUR, Listener
from okey.calls.offers import USUAL_SECONDS
from okey.table.refusal import Refused
from okey.table.server_rules import Place
from okey.table.waits import CALLED_LOBBY_SECONDS, LOBBY_SECONDS
from tests.harness.bare_hall import HERE, SERVER, BareHall

# The habits.
WISHES_A_WEEK = [4.0] * 10 + [2.0] * 10 + [0.5] * 10
"""How often each person feels like a game. They come at about 21:00, give or take 90 minutes."""
OFFERS = 0.5
"""With no lobby open, a user of the feature makes an offer this often. Otherwise they open a lobby and call."""
ANSWERS = 0.10
"""The chance of coming when called. Users take calls from 18:00 to 23:00, one a day."""
COMES = 0.85
"""The chance of pressing Ready."""
MATCH_SECONDS = 40 * 60


class Habits(NamedTuple):
    name: str
    keenness: float
    """A factor on everyone's wishes."""
    notices: float
    """The chance that someone else sees a new lobby, and sits down."""


SERVERS = (Habits("lively", 1, 0.03), Habits("quiet", 0.5, 0.01))
USERS = 2 / 3
"""The share who use the feature, where it exists."""


class Server:
    def __init__(self, bare: Any, habits: Habits, users: float) -> None:
        self.bare, self.share, self.habits, self.dice = bare, users, habits, random.Random(2)
        self.calls = Calls(bare.hall, bare.store, bare.clock)
        self.offers = Offers(bare.hall, self.calls, self.free_place, bare.store, bare.clock)
        self.events: list[tuple[float, int, Callable[[], Awaitable[object]]]] = []
        self.numbers = itertools.count(1000)
        self.since: dict[int, float] = {}
        self.handled: set[object] = set()
        self.waits: list[float] = []
        self.tables = self.called = self.asked = 0

    @property
    def now(self) -> float:
        return float(self.bare.clock.now())

    def after(self, seconds: float, action: Callable[[], Awaitable[object]]) -> None:
        heapq.heappush(self.events, (self.now + seconds, next(self.numbers), action))

    def is_new(self, *what: object) -> bool:
        is_new = what not in self.handled
        self.handled.add(what)
        return is_new

    async def free_place(self, place: Place) -> Place:
        return Place(SERVER, next(self.numbers), HERE.channel) if self.bare.hall.at(place.channel) else place

    async def plan(self, weeks: int) -> None:
        self.people = await self.bare.people(len(WISHES_A_WEEK))
        habits, midnight = random.Random(1), DAY - self.now % DAY
        self.users = set(habits.sample(self.people, len(self.people))[: round(self.share * len(self.people))])

        def opt_in(old: Listener) -> Listener:
            return old._replace(way="dm", choices=replace(old.choices, hours=tuple(range(18, 23))))

        for user in self.users:
            await self.calls.listeners.change(user, opt_in)
        for day, (player, wishes) in itertools.product(range(7 * weeks), zip(self.people, WISHES_A_WEEK, strict=True)):
            if habits.random() < self.habits.keenness * wishes / 7:
                self.after(midnight + day * DAY + habits.gauss(21, 1.5) * HOUR, partial(self.come, player))

    async def come(self, player: int) -> None:
        if player in self.calls.seated(SERVER) or self.offers.of(SERVER, player):
            return
        lobbies = [live for live in self.bare.hall if live.state.stage == "lobby"]
        is_user = player in self.users
        if lobbies:
            await self.sit(player, max(lobbies, key=lambda live: len(live.state.seats)))
        elif is_user and self.dice.random() < OFFERS:
            self.since[player] = self.now
            await self.offers.offer(HERE, player, None, self.now + USUAL_SECONDS, 4)
        else:
            live = await self.bare.hall.join(await self.free_place(HERE), player)
            await self.sit(player, live)
            if is_user:
                await self.call(player, live)

    async def call(self, player: int, live: LiveTable) -> None:
        try:
            await self.calls.call(live, player)
        except Refused:
            return
        await self.bare.wait(0)
        await self.calls.address(live.state, await self.offers.asked(SERVER))
        for told in self.calls.stored.by_table[live.state.id].by_dm:
            self.called += 1
            if self.dice.random() < ANSWERS:
                self.after(self.dice.uniform(60, 600), partial(self.sit, told, live))

    async def sit(self, player: int, live: LiveTable) -> None:
        """A user of the feature waits for 45 minutes, and anyone else for 15. The fourth presses Start."""
        if live.state.stage != "lobby" or player in self.calls.seated(SERVER) - set(live.state.people):
            return
        if self.offers.of(SERVER, player) is None:
            self.since[player] = self.now
        await live.join(player)
        self.after(CALLED_LOBBY_SECONDS if player in self.users else LOBBY_SECONDS, partial(live.leave, player, True))
        if len(live.state.people) == 4:
            await live.start(player)
            live.timer.stop()  # The match itself is not played.
            self.tables += 1
            self.waits += [self.now - self.since[person] for person in live.state.people]
            self.after(MATCH_SECONDS, partial(live.wind_up, "admin"))

    def react(self) -> None:
        for live in self.bare.hall:
            for player in self.people if self.is_new(live.state.id) else ():
                if self.dice.random() < self.habits.notices:
                    self.after(self.dice.uniform(60, 600), partial(self.sit, player, live))
            for offer in self.offers.asked_to(live.state):
                if self.is_new(offer.player, offer.asked_at):
                    self.asked += 1
                    if self.dice.random() < COMES:
                        self.after(self.dice.uniform(10, 200), partial(self.sit, offer.player, live))

    async def run(self) -> None:
        while self.events:
            is_waiting = any(live.state.stage == "lobby" for live in self.bare.hall)
            await self.bare.wait(min(max(0, self.events[0][0] - self.now), 30 if is_waiting else DAY))
            if self.events[0][0] - self.now < 0.001:
                await heapq.heappop(self.events)[2]()
                await self.bare.wait(0)
            self.react()


async def simulate(weeks: int, habits: Habits, users: float) -> Server:
    with tempfile.TemporaryDirectory() as folder:
        async with BareHall(Path(folder) / "okey.sqlite3") as bare:
            server = Server(bare, habits, users)
            await server.plan(weeks)
            await server.run()
    return server


async def main(weeks: int) -> None:
    print(f"{len(WISHES_A_WEEK)} simulated people, {weeks} weeks. Their habits are assumptions.\n")
    print("| Server | Tables of four a week | Median wait | Calls a user a day | Asked for Ready a day |")
    print("| --- | --- | --- | --- | --- |")
    for habits, users in itertools.product(SERVERS, (0, USERS)):
        server = await simulate(weeks, habits, users)
        days = max(1, len(server.users)) * 7 * weeks
        wait = f"{statistics.median(server.waits) / 60:.0f} min" if server.waits else "none"
        print(
            f"| {habits.name}, {'with' if users else 'without'} | {server.tables / weeks:.1f} | {wait} "
            f"| {server.called / days:.2f} | {server.asked / days:.2f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=10)
    asyncio.run(main(parser.parse_args().weeks))
