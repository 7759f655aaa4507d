"""Which shards are connected. While a server's is not, no click from there can reach us.

discord.py takes a minute to notice a connection that has gone silent, which is a whole turn. So before anyone is
timed out, their shard is sent a heartbeat.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable

import discord

from bot.chat.messages.discord_internals import Heartbeat
from bot.hall.runtime.background import Background

log = logging.getLogger(__name__)

SILENT_AFTER = 5.0
"""Seconds without an answer to a heartbeat."""
_JUST_HEARD = 2.0
"""This also keeps heartbeats far below the 120 messages a minute that a shard may send."""
_LOOK_SECONDS = 0.05


class Gateway:
    def __init__(self, client: discord.Client, background: Background, changed: Callable[[int], None]) -> None:
        self._client, self._background, self._changed = client, background, changed
        self._up: set[int] = set()
        self._news: Counter[int] = Counter()
        """How often each shard has been reported on."""
        self._probing = asyncio.Lock()

    def shard_of(self, server: int) -> int:
        return (server >> 22) % (self._client.shard_count or 1)

    def reaches(self, server: int) -> bool:
        return self.shard_of(server) in self._up

    def note(self, shard: int, is_up: bool) -> None:
        self._news[shard] += 1
        if is_up != (shard in self._up):
            (self._up.add if is_up else self._up.discard)(shard)
            self._changed(shard)

    async def probe(self, server: int) -> None:
        """Find out whether a server's shard is really up."""
        shard = self.shard_of(server)
        async with self._probing:
            if shard not in self._up:
                return
            heartbeat, sent = Heartbeat(self._client, shard), time.perf_counter()
            if heartbeat.is_simulated or heartbeat.was_heard(sent - _JUST_HEARD):
                return
            news = self._news[shard]
            await heartbeat.beat()
            if not await _is_answered(heartbeat, sent, SILENT_AFTER) and self._news[shard] == news:
                log.warning("shard %d has gone silent, so its tables' clocks stand still", shard)
                self.note(shard, is_up=False)
                self._background.start(self._await_return(shard, heartbeat, sent))

    async def _await_return(self, shard: int, heartbeat: Heartbeat, since: float) -> None:
        """If discord.py gives the connection up instead, it reports the next one."""
        if await _is_answered(heartbeat, since, float("inf")):
            self.note(shard, is_up=True)


async def _is_answered(heartbeat: Heartbeat, since: float, seconds: float) -> bool:
    while heartbeat.is_current and time.perf_counter() - since < seconds:
        if heartbeat.was_heard(since):
            return True
        await asyncio.sleep(_LOOK_SECONDS)
    return False
