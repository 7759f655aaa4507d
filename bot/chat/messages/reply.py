"""The answers to one interaction, in its person's language. It gets exactly one first answer.

A deferral is never public, since its follow-up would be public too, even with a rack in it. A first answer with an
upload gets 1.5 seconds; after that it is deferred, and sent again as an edit.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal

import discord

from bot.chat.messages.edits import answer_with_edit, edit_by_token
from bot.chat.messages.faults import (
    ALREADY_ANSWERED,
    DISCORD_FAULTS,
    UNKNOWN_MESSAGE,
    code_of,
    describe,
    may_be_the_upload,
)
from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.screen import Screen
from bot.chat.messages.tile_emoji import or_with_signs
from bot.chat.messages.uploads import Uploads
from bot.hall.runtime.clock import Clock
from bot.text.i18n import Translator, language_of, translator
from data.engine.errors import StorageFailed
from data.players import Player, Preferences
from data.store import Store
from okey.table.server_rules import NO_SERVER

log = logging.getLogger(__name__)

Draw = Screen | str | Callable[[], Screen]
"""A screen with a picture is given as a function, which is asked again if the picture is refused."""

DEFER_SECONDS = 1.5
"""Half of the three seconds that Discord allows, since the clock began before the interaction reached us."""
TOKEN_SECONDS = 14.5 * 60
"""An interaction's token lasts 15 minutes."""


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        store: Store,
        clock: Clock,
        uploads: Uploads,
        entry_ways: GraphicalEntry,
    ) -> None:
        self.interaction, self.entry_ways = interaction, entry_ways
        self.store, self.clock, self._uploads = store, clock, uploads
        is_only_theirs = interaction.is_user_integration() and not interaction.is_guild_integration()
        self.server = NO_SERVER if is_only_theirs else interaction.guild_id or NO_SERVER
        """A server that lacks the bot, where a person uses their own install, counts as none."""
        self.channel = interaction.channel_id or 0
        self._arrived = clock.steady()
        self.answered = False
        self.on_showing: Callable[[], None] | None = None
        """Called as an answer sets out, and again once Discord has it: it reaches the person in between."""
        self.message: int | None = None
        """The message that the last answer made or changed."""
        self.is_original = False
        """Whether that message is the one that the token calls its original response."""
        self._first: Literal["message", "thinking", "update"] | None = None
        """The first answer, once Discord has it. "Thinking" lasts until something is put in its place."""
        self._turn = asyncio.Lock()
        # `interaction.response` would make a circle, and leave every click in memory until a full collection.
        self._response = discord.InteractionResponse(interaction)

    @property
    def token_is_alive(self) -> bool:
        return self.clock.steady() < self._arrived + TOKEN_SECONDS

    @property
    def player(self) -> Player | None:
        return self.store.players.find(self.server, self.interaction.user.id)

    async def enrol(self) -> Player:
        user = self.interaction.user
        player = await self.store.players.enrol(self.server, user.id, user.display_name)
        await self.notice_profile(user)
        return player

    async def notice_profile(self, user: discord.User | discord.Member) -> None:
        """Keep up with a stored player's nickname and avatar. Nothing else waits on that being stored."""
        players = self.store.players
        if player := players.find(self.server, user.id):
            with suppress(StorageFailed):
                if player.name != user.display_name:
                    await players.rename(player.id, user.display_name)
                await players.set_avatar(player.id, user.avatar.key if user.avatar else None)

    @property
    def preferences(self) -> Preferences:
        return player.preferences if (player := self.player) else Preferences()

    @property
    def t(self) -> Translator:
        """For what only this person sees."""
        client_messages = (self.preferences.language, self.interaction.locale.value)
        return translator(language_of(*client_messages, self.store.servers.settings(self.server).language))

    @property
    def locale(self) -> str:
        """The language of public messages on `auto`. Only a Community server can choose one in Discord."""
        guild, servers = self.interaction.guild, str(self.interaction.guild_locale)
        if guild and "COMMUNITY" in guild.features:
            return language_of(servers)
        return language_of(self.preferences.language, self.interaction.locale.value, servers)

    @property
    def public_t(self) -> Translator:
        return translator(language_of(self.store.servers.settings(self.server).language, self.locale))

    @property
    def can_attach(self) -> bool:
        return self.interaction.app_permissions.attach_files

    @property
    def pictures(self) -> bool:
        return self.can_attach and self.preferences.pictures and self._uploads.work_in(self.server)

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

    @property
    def is_thinking(self) -> bool:
        """Whether the person is looking at a placeholder, which needs an answer in its place."""
        return self._first == "thinking"

    async def acknowledge(self) -> None:
        """Buy time. Never publicly: the follow-up to a public deferral is public too, rack or not."""
        await self._send(lambda: self._defer(thinking=self.interaction.message is None))

    async def _defer(self, thinking: bool) -> None:
        if self._first:
            return
        try:
            await self._response.defer(ephemeral=True, thinking=thinking)
        except discord.HTTPException as fault:
            if fault.code == UNKNOWN_MESSAGE and not thinking:
                await self._defer(thinking=True)
                return
            if fault.code != ALREADY_ANSWERED:  # An upload that we gave up on had arrived after all.
                raise
        self._first = "thinking" if thinking else "update"

    async def private(self, draw: Draw) -> bool:
        return await self._answer(draw, lambda screen: self._post(screen, ephemeral=True))

    async def public(self, draw: Draw, pings: bool = False) -> bool:
        return await self._answer(draw, lambda screen: self._post(screen, ephemeral=False, pings=pings))

    async def replace(self, draw: Draw) -> bool:
        """Change the private message that was clicked. From anywhere else, answer with a new private one."""
        return await (self.rewrite(draw) if self.from_private_message else self.private(draw))

    async def rewrite(self, draw: Draw) -> bool:
        """Change the message that was clicked, private or not. If it has just been deleted, answer privately."""
        return await self._answer(draw, self._edit)

    async def ask(self, form: discord.ui.Modal) -> None:
        async def show() -> None:
            if self._first:  # A form can only be a first answer.
                await self._post(Screen(self.t("That took too long. Press the button again.")), ephemeral=True)
                return
            await self._response.send_modal(form)
            self._first = "message"

        self.answered = True
        await self._send(show)

    async def launch(self, launched: Callable[[str], None]) -> bool:
        """Open the Activity, which only a first answer can. `launched` is told its instance, if Discord names it."""
        is_launched = False

        async def start() -> None:
            nonlocal is_launched
            if self._first:
                return
            try:
                async with asyncio.timeout(self._arrived + DEFER_SECONDS - self.clock.steady()):
                    sent = await self.interaction.response.launch_activity()
            except DISCORD_FAULTS as fault:
                log.warning("server=%d channel=%d got no Activity: %s", self.server, self.channel, describe(fault))
                await self._think_unless_answered()
                return
            self._first, is_launched = "message", True
            if instance := getattr(sent.resource, "id", None) or sent.activity_id:
                launched(str(instance))

        self.answered = True
        await self._send(start)
        return is_launched

    async def _think_unless_answered(self) -> None:
        """If a launch arrived after all, there is no placeholder, and an edit could land on the public table."""
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=True)
            self._first = "thinking"
        except discord.HTTPException as fault:
            if fault.code != ALREADY_ANSWERED:
                raise
            self._first = "message"

    async def _answer(self, draw: Draw, deliver: Callable[[Screen], Awaitable[None]]) -> bool:
        self.answered = True
        screen = Screen(draw) if isinstance(draw, str) else draw() if callable(draw) else draw

        async def send() -> None:
            try:
                await or_with_signs(lambda: deliver(screen))
            except discord.HTTPException as fault:
                if not self.was_the_upload(screen, fault):
                    raise
                refused = Screen(self.t("Discord refused the file. Uploads may be limited in this server."))
                await deliver(draw() if callable(draw) else refused)

        if self.on_showing:
            self.on_showing()
        is_sent = await self._send(send)
        if self.on_showing:
            self.on_showing()
        return is_sent

    def was_the_upload(self, screen: Screen, fault: BaseException) -> bool:
        """If so, what is drawn next is text."""
        if screen.file is None or not may_be_the_upload(fault):
            return False
        log.warning("server=%d an upload was refused, so it plays in text: %s", self.server, describe(fault))
        self._uploads.note_refusal(self.server)
        return True

    async def _answer_first(self, screen: Screen, call: Callable[[], Awaitable[Any]], thinking: bool) -> Any:
        """None if it has to follow a deferral instead: a slow upload must not use up Discord's three seconds."""
        if self._first:
            return None
        left = self._arrived + DEFER_SECONDS - self.clock.steady()
        try:
            async with asyncio.timeout(left if screen.file else None):
                sent = await call()
        except TimeoutError:
            await self._defer(thinking)
            return None
        self._first = "message"
        return sent

    async def _post(self, screen: Screen, ephemeral: bool, pings: bool = False) -> None:
        how: dict[str, Any] = {"ephemeral": ephemeral, "allowed_mentions": discord.AllowedMentions(users=pings)}
        send = partial(self._response.send_message, **how)
        if sent := await self._answer_first(screen, lambda: send(**screen.to_send()), thinking=True):
            self.message, self.is_original = sent.message_id, True
            return
        if self.is_thinking:
            await self._edit_original(screen)
            self._first = "message"
            if ephemeral:
                return
        followup = await self.interaction.followup.send(**screen.to_send(), **how, wait=True)
        self.message, self.is_original = followup.id, False

    async def _edit(self, screen: Screen) -> None:
        source = self.interaction.message
        assert source
        try:
            if await self._answer_first(screen, lambda: answer_with_edit(self.interaction, screen), thinking=False):
                self.message, self.is_original = source.id, True
            else:
                await self._edit_original(screen)
        except discord.HTTPException as fault:
            if code_of(fault) != UNKNOWN_MESSAGE:
                raise
            await self._post(screen, ephemeral=True)

    async def _edit_original(self, screen: Screen) -> None:
        self.message = await edit_by_token(self.interaction, screen)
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
