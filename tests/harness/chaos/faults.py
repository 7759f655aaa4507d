"""What goes wrong, and when. The seed chooses."""

import asyncio
import signal
import time
from contextlib import asynccontextmanager

from tests.harness.chaos.workers import kill_workers

TURN_SECONDS = 15
"""The shortest that a server can set."""
_WORKER_START_SECONDS = 1
_WORKERS_EVERY = 20
"""The starts after one fault in so many have workers. Starting them costs more than all the rest."""
_OUTLASTING = TURN_SECONDS + 2
_OUTLASTING_EVERY = 100
"""So many faults have one outage that is longer than a turn. Without those, no clock could run out anyway."""


class Faults:
    def __init__(self, world):
        self._world, self._dice, self._journal, self._plan = world, world.dice, world.journal, world.plan

    async def run(self):
        await (self._on_postgres() if self._plan.postgres else self._on_sqlite())

    def _outage(self, number):
        if number % _OUTLASTING_EVERY != _OUTLASTING_EVERY // 5:
            return 0
        self._world.counts["outages longer than a turn"] += 1
        return _OUTLASTING

    async def _mid_play(self, shard):
        """Some moves are made, one more is sent, and a few milliseconds pass, or none."""
        journal, dice = self._journal, self._dice
        most = 4 if self._plan.postgres else 12 if dice.random() < 0.95 else 80
        moves = journal.made[shard] + dice.randint(1, most)
        await journal.until(lambda: journal.made[shard] >= moves, f"play on shard {shard}")
        sent = journal.sent[shard]
        await journal.until(lambda: journal.sent[shard] > sent, f"a move on shard {shard}")
        await asyncio.sleep(dice.choice([0, 0.003, 0.01, 0.04]) * dice.random())

    async def _kill_workers(self, service):
        """If the process has any: while they start, or when they are at work. Play must go on without a restart."""
        if service.has_workers:
            await asyncio.sleep(self._dice.choice([0, _WORKER_START_SECONDS]))
            self._world.counts["workers killed"] += await kill_workers(service.process)
            await asyncio.sleep(_WORKER_START_SECONDS)
            await self._mid_play(service.shard)

    async def _on_sqlite(self):
        (service,), counts = self._world.services, self._world.counts
        for number in range(self._plan.faults):
            await self._mid_play(0)
            await self._kill_workers(service)
            self._world.starts_have_workers = number % _WORKERS_EVERY == 2
            await service.kill(down_for=self._outage(number))
            counts["kills during play"] += 1
            if self._dice.random() < 0.05:
                await asyncio.sleep(self._dice.uniform(0, 0.3))
                await service.kill()
                counts["further kills, just after a start"] += 1

    async def _on_postgres(self):
        kinds = {
            "kill": self._kill,
            "freeze past the takeover": self._freeze,
            "cut off past the takeover": self._cut,
            "fast restart of PostgreSQL": lambda owner, outage: self._restart("fast", outage),
            "immediate restart of PostgreSQL": lambda owner, outage: self._restart("immediate", outage),
            "connection lost in a commit": self._lose_commit,
            "brief freeze": lambda owner, outage: self._freeze(owner, outage, is_brief=True),
            "brief cut": lambda owner, outage: self._cut(owner, outage, is_brief=True),
        }
        deck = []
        for number in range(self._plan.faults):
            deck = deck or self._dice.sample(list(kinds), len(kinds))  # So that a short run has every kind.
            kind, shard = deck.pop(), self._dice.randrange(self._plan.shards)
            outage = self._outage(number)
            if outage:
                kind = self._dice.choice([kind for kind in kinds if "restart" in kind])
            await self._await_spare(shard)
            await self._mid_play(shard)
            await self._kill_workers(await self._owner(shard))
            self._world.starts_have_workers = number % _WORKERS_EVERY in (3, 4)  # Not every fault brings a start.
            began = time.monotonic()
            async with kinds[kind](await self._owner(shard), outage):
                await self._plays_again(range(self._plan.shards) if "restart" in kind else [shard])
                self._world.recoveries[kind].append(time.monotonic() - began - outage)
            self._world.counts["faults during play"] += 1

    async def _await_spare(self, shard):
        """At the real timings a start is cold, and a takeover is not to be charged for the spare's."""
        if self._plan.real_timings:
            await asyncio.sleep(10)

    async def _plays_again(self, shards):
        """Until a move that is sent from now on has been acknowledged."""
        now, journal = time.monotonic(), self._journal
        await journal.until(lambda: all(journal.latest_made[shard] > now for shard in shards), "play to resume")

    async def _owner(self, shard, other_than=None):
        async with asyncio.timeout(90):
            while True:
                pids = [session.pid for session in self._world.discord.sessions[shard][-1:]]
                for service in self._world.services:
                    if service.process.pid in pids and service is not other_than:
                        return service
                await asyncio.sleep(0.01)

    @asynccontextmanager
    async def _kill(self, owner, outage):
        await owner.kill_for_good()  # Else its successor might beat the spare to it.
        yield
        owner.may_start.set()

    def _freeze(self, owner, outage, is_brief=False):
        process = owner.process
        return self._hold(
            owner, lambda: process.signal(signal.SIGSTOP), lambda: process.signal(signal.SIGCONT), is_brief
        )

    def _cut(self, owner, outage, is_brief=False):
        return self._hold(owner, owner.wire.passes.clear, owner.wire.passes.set, is_brief)

    @asynccontextmanager
    async def _hold(self, owner, hold, release, is_brief):
        """A brief one ends at any moment up to about the takeover. A long one ends once the spare is playing."""
        hold()
        if is_brief:
            await asyncio.sleep(self._dice.uniform(0, 1.2 * self._world.takeover_seconds))
            release()
            yield
        else:
            await self._owner(owner.shard, other_than=owner)
            yield
            release()

    @asynccontextmanager
    async def _lose_commit(self, owner, outage):
        """Either the commit or its answer. The owner writes all the time, so the next one is not far off."""
        owner.wire.cut_at(b"COMMIT", delivered=self._dice.random() < 0.5)
        await self._plays_again([owner.shard])
        yield

    @asynccontextmanager
    async def _restart(self, mode, outage):
        cluster = self._world.cluster
        await asyncio.to_thread(cluster.stop, mode)
        try:
            await asyncio.sleep(outage)
        finally:
            await asyncio.to_thread(cluster.start)
        yield
