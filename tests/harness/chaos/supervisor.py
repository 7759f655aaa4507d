"""What systemd or Compose does: start a process again whenever it ends."""

import asyncio
import signal
import socket
import sys

_COLD_SHARE = 0.01
_PAUSE_SECONDS = 0.2
"""After an end that the harness did not cause, so that one which cannot start does not spin."""


def reserved_port():
    """On Linux it stays bound, though not listening, so that nobody else is given it between two starts."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return holder, port


class Service:
    """One process at a time. Whether it is the owner or the spare of its shard is the product's business."""

    def __init__(self, world, shard, port, settings, wire=None):
        self._world, self._settings = world, settings
        self.shard, self.port, self.wire, self.process = shard, port, wire, None
        self.may_start, self.started = asyncio.Event(), asyncio.Event()
        self.may_start.set()

    async def supervise(self):
        world = self._world
        while await self.may_start.wait():
            is_cold = world.plan.real_timings or world.start_dice.random() < _COLD_SHARE
            self.process = await world.forks.start([str(world.discord.port), "run"], self._settings, world.log, is_cold)
            world.counts["cold starts" if is_cold else "forked starts"] += 1
            self.started.set()
            status = await self.process.wait()
            if status != -signal.SIGKILL and self.may_start.is_set():
                assert self.wire, f"the process ended by itself, with status {status}"
                world.counts[f"processes that gave up, with status {status}"] += 1
                await asyncio.sleep(_PAUSE_SECONDS)

    async def kill(self, down_for=0.0):
        """Returns when the next one has been started."""
        self.may_start.clear()
        self.started.clear()
        await self.process.kill()
        await asyncio.sleep(down_for)
        self.may_start.set()
        await self.started.wait()

    async def stop(self):
        self.may_start.clear()
        self.process.signal(signal.SIGTERM)
        async with asyncio.timeout(30):
            await self.process.wait()
