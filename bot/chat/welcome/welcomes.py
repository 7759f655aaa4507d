"""Greeting a server once, also if the bot was added while it was not running."""

import logging

import discord

from bot.chat.core.channel_access import lacking_to_post
from bot.chat.core.chat import Chat
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.screen import PRIMARY, Screen, button, control_id, lines
from bot.text import words
from bot.text.i18n import Translator, language_of, translator
from data.engine.errors import StorageFailed

log = logging.getLogger(__name__)

NEW_SECONDS = 7 * 86400
"""For how long after joining a welcome is still due."""


def welcome_screen(t: Translator) -> Screen:
    text = lines(
        t("### Okey is here"),
        t("Type `/okey join`, then press **Start**. Computer players take the empty seats."),
        words.small(t("Admins: **Set up** chooses the game, language, time zone and channel. Nobody has to.")),
    )
    buttons = [button(t("Help"), control_id("help", "classic"), PRIMARY), button(t("Set up"), control_id("setup"))]
    return Screen(text, [buttons])


def _channel(guild: discord.Guild) -> discord.TextChannel | None:
    """One that is named for the game, else where Discord greets newcomers, else the first where everyone may write."""

    def fitness(channel: discord.TextChannel) -> tuple[bool, ...]:
        is_open = channel.permissions_for(guild.default_role).send_messages
        return "okey" in channel.name, channel == guild.system_channel, is_open

    usable = (
        channel
        for channel in guild.text_channels
        if not lacking_to_post(channel.permissions_for(guild.me), is_thread=False, is_locked=False)
    )
    return max(usable, key=fitness, default=None)


class Welcomes:
    def __init__(self, client: discord.Client, chat: Chat) -> None:
        self._client, self._chat = client, chat
        self._under_way: set[int] = set()

    def catch_up(self) -> None:
        self._chat.background.start(self._greet_all())

    async def _greet_all(self) -> None:
        for guild in self._client.guilds:
            await self.greet(guild)

    async def greet(self, guild: discord.Guild) -> None:
        """A server that is stored has been greeted, or has found its way without."""
        joined, servers = None if guild.unavailable or not guild.me else guild.me.joined_at, self._chat.store.servers
        if not joined or self._chat.clock.now() - joined.timestamp() > NEW_SECONDS or guild.id in self._under_way:
            return
        self._chat.background.adopt()
        self._under_way.add(guild.id)
        try:
            if (channel := _channel(guild)) and not await servers.is_stored(guild.id):
                screen = welcome_screen(translator(language_of(guild.preferred_locale.value)))
                await self._chat.channel(channel.id).post(lambda: screen, f"w{guild.id}")
                await servers.add(guild.id)
        except (*DISCORD_FAULTS, StorageFailed) as fault:
            log.warning("server=%d the welcome failed: %s", guild.id, describe(fault))
        finally:
            self._under_way.discard(guild.id)
