"""The options that name a channel for results, checked against the bot's permissions there."""

import discord

from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS
from bot.chat.messages.screen import lines
from bot.text.i18n import N_
from bot.text.options import SERVER_OPTIONS, Option
from bot.text.parsing.channels import read_channels
from bot.text.parsing.options import means_none


async def _find(guild: discord.Guild, id: int) -> object:
    """An archived thread is missing from the cache. Raises what Discord answers."""
    return guild.get_channel_or_thread(id) or await guild.fetch_channel(id)


async def chosen_channel(request: Request, option: Option, text: str) -> int | None:
    """One that holds messages, as a category or a forum does not."""
    if means_none(text):
        return None
    if guild := request.interaction.guild:
        names = {c.id: c.name for c in (*guild.channels, *guild.threads) if isinstance(c, discord.abc.Messageable)}
        try:
            (id,) = read_channels(text, names)
            if isinstance(await _find(guild, id), discord.abc.Messageable):
                return id
        except (ValueError, discord.InvalidData, *DISCORD_FAULTS):
            pass
    raise option.user_error(request.t, text)


def _missing(channel: discord.abc.GuildChannel | discord.Thread) -> list[str]:
    granted = channel.permissions_for(channel.guild.me)
    needed = {N_("View Channel"): granted.view_channel}
    if isinstance(channel, discord.Thread):
        needed[N_("Send Messages in Threads")] = granted.send_messages_in_threads
        needed[N_("Manage Threads (this thread is locked)")] = granted.manage_threads or not channel.locked
    else:
        needed[N_("Send Messages")] = granted.send_messages
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed[N_("Connect")] = granted.connect
    return [name for name, has in needed.items() if not has]


async def result_channel_warnings(request: Request) -> str:
    return lines(*[await _warning(request, option) for option in SERVER_OPTIONS if option.kind == "channel"])


async def _warning(request: Request, option: Option) -> str | None:
    t, guild = request.t, request.interaction.client.get_guild(request.server)
    id = option.value(request.store.servers.settings(request.server))
    if guild is None or id is None:
        return None
    try:
        channel = await _find(guild, id)
    except (discord.NotFound, discord.Forbidden):
        why = t("That channel was deleted, or I cannot see it.")
    except (discord.InvalidData, *DISCORD_FAULTS):
        return None
    else:
        assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
        if not (missing := ", ".join(map(t, _missing(channel)))):
            return None
        why = t("I need these permissions in {channel}: {permissions}.", channel=channel.mention, permissions=missing)
    return t("⚠️ `{option}` has no effect for now. {why}", option=option.name, why=why)
