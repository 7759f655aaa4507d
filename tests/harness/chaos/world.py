"""One run: a Discord, a database, the bot's processes, and people who play until the faults are over."""

import asyncio
import random
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import NamedTuple

import aiohttp

from data.engine.postgres import timings
from tests.harness.chaos.audit import audit, unfinished
from tests.harness.chaos.calls import Callers
from tests.harness.chaos.challenges import Challengers
from tests.harness.chaos.chat import Reckless
from tests.harness.chaos.club import Club
from tests.harness.chaos.faults import TURN_SECONDS, Faults
from tests.harness.chaos.forks import Forks
from tests.harness.chaos.hurried import SCALE
from tests.harness.chaos.imports import Importer
from tests.harness.chaos.journal import Journal
from tests.harness.chaos.pads import Scorekeeper
from tests.harness.chaos.pages import Page
from tests.harness.chaos.sharded import Sharded
from tests.harness.chaos.supervisor import Service
from tests.harness.chaos.workers import check_that_they_end
from tests.harness.data.postgres import Cluster
from tests.harness.data.wire import Wire
from tests.harness.ports import reserved_port
from tests.harness.process.loopback import TOKEN

# A letter a person: c plays in chat, p at a page, and b at both, racing themselves.
_TABLES = (("cc", "101_quick"), ("pppp", "quick"), ("cpb", "partners"), ("pp", "101_quick"))
_CLUBS = (("cpppp", False), ("ppppb", True))
_NIGHTS = [
    {"preset": "101_quick", "rounds": 1, "hands": 1},
    {"preset": "101_quick", "rounds": 2, "hands": 1},
    {"preset": "quick", "rounds": 1, "hands": 1, "final": True},
    {"preset": "101_partners", "rounds": 1, "hands": 2},
]
_WINDING_UP_SECONDS = 300


class Plan(NamedTuple):
    faults: int
    seed: int = 1
    postgres: bool = False
    shards: int = 1
    """On PostgreSQL, each has a process and a spare."""
    real_timings: bool = False
    tables: tuple[tuple[str, str], ...] = _TABLES
    clubs: tuple[tuple[str, bool], ...] = _CLUBS
    """Their people, and whether they play duplicate."""
    errands: tuple[type[Reckless], ...] = (Challengers, Callers, Scorekeeper, Importer)
    """People who do something else, each in a server of their own, and audit it themselves."""
    until: tuple[tuple[str, int], ...] = ()
    """Counts that must be passed before play is wound up, however slow the machine is."""


class World:
    def __init__(self, folder, plan):
        self.plan, self.log, self.database = plan, folder / "chaos.log", folder / "chaos.sqlite3"
        self.dice, self.start_dice = random.Random(plan.seed), random.Random(f"starts {plan.seed}")
        self.journal, self.services, self.crowds = Journal(), [], []
        self.errands, self.orphans, self.starts_have_workers = [], [], False
        self.counts, self.recoveries = self.journal.counts, defaultdict(list)
        """By kind of fault, the seconds from it until a new move was acknowledged."""
        self.takeover_seconds = timings.LEASE_SECONDS * (1 if plan.real_timings else SCALE)

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            plan, servers = self.plan, len(self.plan.tables + self.plan.clubs + self.plan.errands)
            self.forks = await stack.enter_async_context(Forks())
            self.discord = await stack.enter_async_context(Sharded(servers, plan.shards, plan.seed))
            self._http = await stack.enter_async_context(aiohttp.ClientSession())
            if plan.postgres:
                self.cluster = await asyncio.to_thread(stack.enter_context, Cluster())
                self.database = self.cluster.new_database()
            for shard in [*range(plan.shards)] * (2 if plan.postgres else 1):
                self.services.append(await self._service(shard, stack))
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def _service(self, shard, stack):
        holder, port = reserved_port()
        stack.enter_context(holder)
        self._origin = f"http://127.0.0.1:{self.services[0].port if self.services else port}"
        settings = {"DISCORD_TOKEN": TOKEN, "OKEY_DATABASE": str(self.database), "OKEY_LOG_LEVEL": "debug"}
        settings |= {"OKEY_WEB_URL": self._origin, "OKEY_WEB_LISTEN": f"127.0.0.1:{port}"}
        settings |= {"TEST_PACE": "0.02", "TEST_TURN": str(TURN_SECONDS)}
        settings |= {"TEST_REAL_TIMINGS": "1", "TEST_TURN": "60"} if self.plan.real_timings else {}
        if not self.plan.postgres:
            return Service(self, shard, port, settings)
        wire = await stack.enter_async_context(Wire(self.database))
        settings |= {"OKEY_DATABASE": wire.url, "OKEY_SHARDS": str(self.plan.shards), "OKEY_SHARD_IDS": str(shard)}
        return Service(self, shard, port, settings, wire)

    def _people(self):
        for server, (ways, what) in enumerate([*self.plan.tables, *self.plan.clubs]):
            users = {10**12 + 10 * server + number: way for number, way in enumerate(ways)}
            who = self.discord, self.journal, server, list(users), [user for user in users if users[user] != "p"]
            if server < len(self.plan.tables):
                crowd = Reckless(*who, what, self.plan.seed)
            else:
                crowd = Club(*who, [{**night, "duplicate": what} for night in _NIGHTS], self.plan.seed)
            self.crowds.append(crowd)
            yield crowd
            ports = [service.port for service in self.services]
            crowd.pages = [Page(crowd, user, self._http, self._origin, ports) for user in users if users[user] != "c"]
            yield from crowd.pages
        for server, kind in enumerate(self.plan.errands, len(self.crowds)):
            self.errands.append(kind(self.discord, self.journal, server, self.plan.seed))
        yield from self.errands

    async def run(self):
        """Returns the counts, once the audit has passed."""
        tasks = [asyncio.create_task(service.supervise()) for service in self.services]
        tasks += [asyncio.create_task(people.play()) for people in self._people()]
        tasks.append(asyncio.create_task(self._direct()))
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(*(service.stop() for service in self.services))
        await check_that_they_end(self.orphans)
        self.counts["refused, slow or dropped requests"] = self.discord.counts["faults"]
        return self.counts + await self.audit()

    async def audit(self):
        return await audit(self.database, self.journal, self.log, self.errands)

    async def _direct(self):
        self.discord.fault_rate = 0.04
        # A failover is mostly waiting, through which people at full speed would take all of the processor.
        self.journal.thinking_seconds = 0.45 if self.plan.postgres else 0
        await Faults(self).run()
        self.discord.fault_rate = self.journal.thinking_seconds = 0
        give_up = time.monotonic() + _WINDING_UP_SECONDS
        while lacking := [name for name, least in self.plan.until if self.counts[name] <= least]:
            assert time.monotonic() < give_up, f"too few: {lacking}"
            await asyncio.sleep(0.1)
        await self._wind_up()

    async def _wind_up(self):
        """Nothing is stuck if every table can be played on and closed by a vote, and every tournament to its end."""
        give_up = time.monotonic() + _WINDING_UP_SECONDS
        for crowd in self.crowds + self.errands:
            crowd.opens_tables = False
        calm = 0
        while calm < 2:  # Twice, since a command to open one may have been on its way.
            stuck = [type(errand).__name__ for errand in self.errands if not errand.is_done]
            stuck += await unfinished(self.database)
            assert time.monotonic() < give_up, f"stuck: {stuck}"
            calm = 0 if stuck else calm + 1
            for crowd in self.crowds[: len(self.plan.tables)] if stuck else ():
                for user in crowd.users:
                    await self.discord.slash(crowd.server, user, "okey start")
                    await self.discord.slash(crowd.server, user, "okey end")
            await asyncio.sleep(0.7 if stuck else 0.2)
