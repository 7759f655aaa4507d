"""What a process must mind towards Discord when other processes run the same bot."""

from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.chat.messages.faults import DISCORD_FAULTS
from data.engine.sharing import Sharing

IDENTIFY_SECONDS = 5.25
"""Discord allows each bucket one in five seconds. The rest is for one that is slow on its way."""


class Identifies:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._buckets: int | None = None

    async def wait(self, database: Sharing, shard: int) -> None:
        if self._buckets is None:
            try:
                self._buckets = (await self._client.fetch_session_start_limits()).max_concurrency
            except (*DISCORD_FAULTS, discord.GatewayNotFound):
                self._buckets = 1
        await database.take_turn(f"identify {shard % self._buckets}", IDENTIFY_SECONDS)


def holding_requests(until_sure: Callable[[], Awaitable[None]]) -> aiohttp.TraceConfig:
    """A lock cannot stop a request to Discord, so each waits here while what it says may be out of date."""

    async def hold(*_: object) -> None:
        await until_sure()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(hold)
    return trace
