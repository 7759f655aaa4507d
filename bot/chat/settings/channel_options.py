"""The channels in a server's options, checked against those that the server has now.

A deleted channel stays in its option, because an emptied list would mean every channel. It is found out on use, so
it makes no difference whether the bot was up when the channel went.
"""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord

from bot.chat.core.chat import Chat
from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS
from bot.text.i18n import N_
from bot.text.options import NO_LEAGUE_CHANNEL, NO_TABLE_CHANNEL, Option
from bot.text.parsing.channels import read_channels
from bot.text.user_error import UserError
from data.settings.settings import MOST_CHANNELS, ServerSettings
from okey.table.refusal import Refused, Why
from okey.table.server_rules import is_among

_deleted: WeakKeyDictionary[Chat, set[int]] = WeakKeyDictionary()
"""A deleted channel never comes back, so Discord is asked about it once."""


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
    deleted = _deleted.setdefault(request.chat, set())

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


async def survey_options(request: Request, *more: ServerSettings) -> Survey:
    every = (request.store.servers.settings(request.server), *more)
    return await survey(request, (id for settings in every for id in (*settings.channels, *settings.league_channels)))


async def chosen_channels(request: Request, option: Option, text: str) -> tuple[int, ...]:
    guild = request.interaction.guild
    everything = [*guild.channels, *guild.threads] if guild else []
    categories = {channel.id: channel.name for channel in everything if isinstance(channel, discord.CategoryChannel)}
    names = {channel.id: channel.name for channel in everything if channel.id not in categories}
    try:
        ids = read_channels(text, names, categories)
    except ValueError:
        raise option.user_error(request.t, text) from None
    if category := next((id for id in ids if id in categories), None):
        raise UserError(
            N_("{channel} is a category, so nothing changed. Name the channels in it instead."),
            channel=f"<#{category}>",
        )
    if len(ids) > MOST_CHANNELS or set(ids) != set((await survey(request, ids)).parents):
        raise option.user_error(request.t, text)
    return ids


def check_league_has_room(settings: ServerSettings, found: Survey) -> None:
    """A list of which nothing is left is no obstacle, or each option would bar the mending of the other."""
    tables, league = found.left_of(settings.channels), found.left_of(settings.league_channels)

    def any_within(some: tuple[int, ...], others: tuple[int, ...]) -> bool:
        return any(is_among(channel, found.parents.get(channel), others) for channel in some)

    if tables and league and not any_within(tables, league) and not any_within(league, tables):
        raise UserError(
            N_(
                "Then no league channel could hold a table, so nothing changed. `channels` and "
                "`league_channels` must share a channel, or one must be `all`."
            )
        )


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
