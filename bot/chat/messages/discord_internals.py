"""Every private name of discord.py that the bot uses. Check them all when its pinned version changes.

Four have no public counterpart: a shard's heartbeat, an error's codes by field, adding a role to the cache, and
asking whether an event has a listener. The rest let `edits.py` and `unread_events.py` skip building a `Message`
with its buttons, which Discord sends back with every click and every edit. Building one with 25 buttons takes
0.06 ms of CPU (the median of seven rounds of 50), and a move would build several.
"""

from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord.ext.commands import AutoShardedBot
from discord.http import HTTPClient, MultipartParameters
from discord.http import Route as Route
from discord.http import handle_message_parameters as handle_message_parameters
from discord.webhook.async_ import async_context
from discord.webhook.async_ import interaction_message_response_params as interaction_message_response_params


class Heartbeat:
    def __init__(self, client: discord.Client, shard: int) -> None:
        self._socket: Any = client._get_websocket(shard_id=shard)
        self.is_simulated = not isinstance(self._socket, discord.gateway.DiscordWebSocket)
        self._keeper: Any = None if self.is_simulated else self._socket._keep_alive

    @property
    def is_current(self) -> bool:
        """False once the connection is closing."""
        return self._keeper is not None and self._keeper is self._socket._keep_alive

    def was_heard(self, since: float) -> bool:
        return self.is_current and self._keeper._last_recv >= since

    async def beat(self) -> None:
        if self.is_current:
            with suppress(discord.ConnectionClosed, aiohttp.ClientError, OSError):
                await self._socket.send_heartbeat(self._keeper.beat())


def field_errors(fault: discord.HTTPException) -> object:
    return fault._errors


def cache_role(guild: discord.Guild, role: discord.Role) -> None:
    guild._add_role(role)


def has_listener(bot: AutoShardedBot, event: str) -> bool:
    return bool(bot.extra_events.get(f"on_{event}")) or hasattr(bot, f"on_{event}") or event in bot._listeners


def event_parsers(client: discord.Client) -> dict[str, Any]:
    return client._connection.parsers


def http_of(channel: discord.PartialMessageable) -> HTTPClient:
    return channel._state.http


async def request_by_token(interaction: discord.Interaction[Any], route: Route, parameters: MultipartParameters) -> Any:
    http = interaction.client.http
    with parameters:
        return await async_context.get().request(
            route,
            interaction._session,
            proxy=http.proxy,
            proxy_auth=http.proxy_auth,
            payload=None if parameters.files else parameters.payload,
            multipart=parameters.multipart,
            files=parameters.files,
        )
