"""Finding the table that a request is about, and whether the bot may write there."""

import discord

from bot.chat.core.channel_access import lacking_to_post
from bot.chat.core.request import Request
from bot.chat.table.scene import Scene, scene_of
from bot.chat.table.writers.chat_table import ChatTable
from bot.hall.tournament.tournaments import Tournaments
from bot.text.i18n import N_
from bot.text.user_error import UserError
from okey.table.refusal import Refused, Why

_PATIENCE_SECONDS = 10.0


def missing_permissions(request: Request) -> list[str]:
    granted, channel = request.interaction.app_permissions, request.interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    return lacking_to_post(granted, thread is not None, bool(thread and thread.locked))


def check_permissions(request: Request) -> None:
    """An interaction tells the bot's permissions even where the cache does not."""
    if missing := missing_permissions(request):
        raise Refused(Why.CANNOT_POST, permissions=missing)


def barred(request: Request) -> UserError:
    """Why posts are refused where the permissions look right."""
    channel = request.interaction.channel
    if request.interaction.client.get_guild(request.server) is None:
        return UserError(
            N_(
                "I cannot post here, because only my commands were added to this server, without the bot itself. "
                "Ask an admin to add me again with the invite link of whoever hosts me."
            )
        )
    if isinstance(channel, discord.Thread) and channel.is_private():
        return UserError(
            N_("I cannot post in this private thread, because I am not in it. Mention me here, then try again.")
        )
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return UserError(N_("I cannot post in this voice chat. Ask an admin to give me the Connect permission here."))
    return UserError(
        N_("Discord does not let me post here. Ask an admin to check my permissions, or use another channel.")
    )


async def check_is_shown(request: Request, table: ChatTable) -> bool:
    """Wait for the table's message, and complain if it was barred. False if it is only late."""
    await table.writer.catching_up(_PATIENCE_SECONDS)
    if table.writer.has_access:
        return not table.writer.is_behind
    check_permissions(request)
    raise barred(request)


def check_can_attach(request: Request) -> None:
    if not request.can_attach:
        raise UserError(N_("I need the Attach Files permission here for that. Ask an admin to grant it."))


async def find_table(request: Request, id: str | None = None) -> ChatTable:
    """A control's own table, or else the channel's. Any sign of life from it lifts a pause for lost access."""
    live = request.hall.at(request.channel) if id is None else request.hall.get(request.server, int(id))
    live_tournament = (
        request.service(Tournaments).at(request.server, request.channel) if live is None and id is None else None
    )
    if live_tournament and (own := live_tournament.table_of(live_tournament.state.pairing_of(request.asker))):
        raise UserError(N_("You are in. Your table is {channel}."), channel=f"<#{own.state.channel}>")
    if live is None and id is None:
        raise UserError(N_("There is no table in this channel. Use `/okey join` to open one."))
    if live is None:
        raise Refused(Why.CLOSED)
    table = request.chat.of(live)
    if request.channel == table.state.channel:
        table.message.can_attach = request.can_attach
        if not table.writer.has_access and not missing_permissions(request):
            await table.writer.set_access(True)
            table.writer.redraw()
    return table


def scene_for(request: Request, table: ChatTable) -> Scene:
    """The table, for a private screen without a picture."""
    return scene_of(request.t, table.feed.public, request.store, False, table.feed.deadline, request.entry_ways)
