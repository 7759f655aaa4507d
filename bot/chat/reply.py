"""The answers to one interaction, in its person's language. It gets exactly one first answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat.faults import DISCORD_FAULTS, describe
from bot.chat.screens.screen import Screen
from bot.hall.clock import Clock
from bot.text.i18n import Translator, language_of, translator
from data.players import Player, Preferences
from data.store import Store

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14.5 * 60
"""An interaction's token lasts 15 minutes."""


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], store: Store, clock: Clock) -> None:
        self.interaction = interaction
        self.store, self.clock = store, clock
        self.server = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self._expires = clock.steady() + TOKEN_SECONDS
        self.answered = False
        self.message: int | None = None
        """The message that the last answer made or changed."""
        self.is_original = False
        """Whether that message is the one that the token calls its original response."""
        self._deferred: str | None = None
        self._turn = asyncio.Lock()

    @property
    def token_is_alive(self) -> bool:
        return self.clock.steady() < self._expires

    @property
    def player(self) -> Player | None:
        return self.store.players.find(self.server, self.interaction.user.id)

    async def enrol(self) -> Player:
        user = self.interaction.user
        return await self.store.players.enrol(self.server, user.id, user.display_name)

    @property
    def preferences(self) -> Preferences:
        return player.preferences if (player := self.player) else Preferences()

    @property
    def t(self) -> Translator:
        """For what only this person sees."""
        wishes = (self.preferences.language, self.interaction.locale.value)
        return translator(language_of(*wishes, self.store.servers.settings(self.server).language))

    @property
    def locale(self) -> str:
        """The server's language in Discord's own settings."""
        return language_of(str(self.interaction.guild_locale))

    @property
    def public_t(self) -> Translator:
        return translator(language_of(self.store.servers.settings(self.server).language, self.locale))

    @property
    def can_attach(self) -> bool:
        return self.interaction.app_permissions.attach_files

    @property
    def pictures(self) -> bool:
        return self.can_attach and self.preferences.pictures

    @property
    def from_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def values(self) -> list[str]:
        """What was picked in a menu, or typed in a form."""
        data: Any = self.interaction.data or {}
        if self.interaction.type is discord.InteractionType.modal_submit:
            return [label["component"]["value"] for label in data["components"]]
        return list(data.get("values", ()))

    async def acknowledge(self) -> None:
        """Buy time. Never publicly: the follow-up to a public deferral is public too, rack or not."""

        async def defer() -> None:
            if not self.interaction.response.is_done():
                thinking = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                self._deferred = "thinking" if thinking else "update"

        await self._send(defer)

    async def private(self, screen: Screen | str) -> bool:
        return await self._post(screen, ephemeral=True)

    async def public(self, screen: Screen | str) -> bool:
        return await self._post(screen, ephemeral=False)

    async def _post(self, screen: Screen | str, ephemeral: bool) -> bool:
        shown = Screen(screen) if isinstance(screen, str) else screen

        async def post() -> None:
            if not self.interaction.response.is_done():
                sent = await self.interaction.response.send_message(**shown.to_send(), ephemeral=ephemeral)
                self.message, self.is_original = sent.message_id, True
                return
            if self._deferred == "thinking":
                self._deferred = None
                await self._edit_original(shown)
                if ephemeral:
                    return
            followup = await self.interaction.followup.send(**shown.to_send(), ephemeral=ephemeral, wait=True)
            self.message, self.is_original = followup.id, False

        self.answered = True
        return await self._send(post)

    async def replace(self, screen: Screen | str) -> bool:
        """Change the private message that was clicked. From anywhere else, answer with a new private one."""
        source = self.interaction.message
        if source is None or not source.flags.ephemeral:
            return await self.private(screen)
        shown = Screen(screen) if isinstance(screen, str) else screen

        async def edit() -> None:
            if self.interaction.response.is_done():
                await self._edit_original(shown)
            else:
                await self.interaction.response.edit_message(**shown.to_edit())
                self.message, self.is_original = source.id, True

        self.answered = True
        return await self._send(edit)

    async def ask(self, form: discord.ui.Modal) -> None:
        self.answered = True
        await self._send(lambda: self.interaction.response.send_modal(form))

    async def _edit_original(self, screen: Screen) -> None:
        self.message = (await self.interaction.edit_original_response(**screen.to_edit())).id
        self.is_original = True

    async def _send(self, call: Callable[[], Awaitable[object]]) -> bool:
        """A failed answer is logged and no more: what it reports is already committed."""
        async with self._turn:
            try:
                await call()
            except (*DISCORD_FAULTS, discord.InteractionResponded) as fault:
                log.warning("server=%d channel=%d an answer failed: %s", self.server, self.channel, describe(fault))
                return False
            return True
