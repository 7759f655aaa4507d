"""What systemd or Compose does: start a process again whenever it ends."""

import asyncio
import signal

from tests.harness.chaos.workers import children_of

_COLD_SHARE = 0.01
_PAUSE_SECONDS = 0.2
"""After an end that the harness did not cause, so that one which cannot start does not spin."""


class Service:
    """One process at a time. Whether it is the owner or the spare of its shard is the product's business."""

    def __init__(self, world, shard, port, settings, wire=None):
        self._world, self._settings = world, settings
        self.shard, self.port, self.wire, self.process = shard, port, wire, None
        self.has_workers = False
        self.may_start, self.started = asyncio.Event(), asyncio.Event()
        self.may_start.set()

    async def supervise(self):
        world = self._world
        while await self.may_start.wait():
            is_cold = world.plan.real_timings or world.start_dice.random() < _COLD_SHARE
            self.has_workers = world.plan.real_timings or world.starts_have_workers
            settings = self._settings | {"OKEY_WORKERS": str(int(self.has_workers))}
            self.process = await world.forks.start([str(world.discord.port), "run"], settings, world.log, is_cold)
            world.counts["cold starts" if is_cold else "forked starts"] += 1
            self.started.set()
            status = await self.process.wait()
            if status != -signal.SIGKILL and self.may_start.is_set():
                assert self.wire, f"the process ended by itself, with status {status}"
                world.counts[f"processes that gave up, with status {status}"] += 1
                await asyncio.sleep(_PAUSE_SECONDS)

    async def kill_for_good(self):
        self.may_start.clear()
        self._world.orphans += children_of(self.process) if self.has_workers else []
        await self.process.kill()

    async def kill(self, down_for=0.0):
        """Returns when the next one has been started."""
        self.started.clear()
        await self.kill_for_good()
        await asyncio.sleep(down_for)
        self.may_start.set()
        await self.started.wait()

    async def stop(self):
        self.may_start.clear()
        self._world.orphans += children_of(self.process)
        self.process.signal(signal.SIGTERM)
        async with asyncio.timeout(30):
            await self.process.wait()
