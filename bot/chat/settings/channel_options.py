"""The channels in a server's options, checked against those that the server has now.

A deleted channel stays in its option, because an emptied list would mean every channel. It is found out on use, so
it makes no difference whether the bot was up when the channel went.
"""

import discord

from bot.chat.core.allowed_channels import Survey, survey
from bot.chat.core.request import Request
from bot.text.i18n import N_
from bot.text.options import Option
from bot.text.parsing.channels import read_channels
from bot.text.user_error import UserError
from data.settings.settings import MOST_CHANNELS, ServerSettings
from okey.table.server_rules import is_among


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
