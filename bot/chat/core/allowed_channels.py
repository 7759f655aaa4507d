"""Checking a request's channel against the server's options, which may name channels that have been deleted."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

import discord

from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS
from bot.text.options import NO_LEAGUE_CHANNEL, NO_TABLE_CHANNEL
from bot.text.user_error import UserError
from okey.table.refusal import Refused, Why
from okey.table.server_rules import is_among


class Survey(NamedTuple):
    """A channel that Discord would not tell about is in neither."""

    parents: dict[int, int | None]
    """Each channel that can hold tables, with the channel that it is a thread of."""
    gone: set[int]
    """Deleted channels, and categories, which version 1 stored although no table can stand in one."""

    def left_of(self, channels: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(channel for channel in channels if channel not in self.gone)


async def survey(request: Request, ids: Iterable[int]) -> Survey:
    guild, found = request.interaction.guild, Survey({}, set())
    deleted = request.chat.deleted_channels

    async def look_at(id: int) -> None:
        channel: object = guild.get_channel_or_thread(id) if guild else None
        if guild and channel is None and id not in deleted:
            # An archived thread is missing from the cache, just as a deleted channel is.
            try:
                channel = await guild.fetch_channel(id)
            except discord.NotFound:
                deleted.add(id)
            except (*DISCORD_FAULTS, discord.InvalidData):
                return
        if id in deleted or isinstance(channel, discord.CategoryChannel):
            found.gone.add(id)
        elif channel:
            found.parents[id] = channel.parent_id if isinstance(channel, discord.Thread) else None

    await asyncio.gather(*map(look_at, set(ids)))
    return found


async def check_channel(request: Request) -> None:
    """As the lobby's own check, but it sends nobody to a channel that is gone."""
    place, allowed = request.place, request.store.servers.settings(request.server).channels
    if is_among(place.channel, place.parent, allowed):
        return
    if left := (await survey(request, allowed)).left_of(allowed):
        raise Refused(Why.WRONG_CHANNEL, channels=left)
    raise UserError(NO_TABLE_CHANNEL)


async def warn_if_nothing_counts(request: Request) -> None:
    place, league = request.place, request.store.servers.settings(request.server).league_channels
    if not is_among(place.channel, place.parent, league) and not (await survey(request, league)).left_of(league):
        await request.private(f"⚠️ {request.t(NO_LEAGUE_CHANNEL)}")
