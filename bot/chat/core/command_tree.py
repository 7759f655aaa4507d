"""Telling Discord which slash commands there are.

Syncing is rate limited, so it is done only when the commands have changed.
"""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.chat.core.answer import answer
from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.text.i18n import N_, language_of, translator
from bot.text.user_error import UserError
from data.store import Store

log = logging.getLogger(__name__)

Command = dict[str, Any]

DISCORD_LAUNCHES = 2
"""An Entry Point's handler, with which Discord opens the Activity and does not ask the bot."""
_ENTRY_POINT, _ENTRY_POINT_LEFT_OUT = 4, 50240
_WRITABLE = (
    *("id", "type", "name", "name_localizations", "description", "description_localizations"),
    *("handler", "contexts", "integration_types", "default_member_permissions", "nsfw"),
)


async def registered(client: discord.Client) -> list[Command]:
    """As Discord has them. discord.py's own list has no handlers, and no translations."""
    route = discord.http.Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    commands: list[Command] = await client.http.request(route, params={"with_localizations": "true"})
    return commands


def entry_points(commands: list[Command]) -> list[Command]:
    return [command for command in commands if command.get("type") == _ENTRY_POINT]


class Descriptions(app_commands.Translator):
    """Descriptions and presets' titles are translated. Names are the same in every language."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = language_of(locale.value)
        described = (Where.command_description, Where.group_description, Where.parameter_description)
        if language != "en" and (context.location in described or string.extras.get("is_title")):
            return translator(language)(string.message)
        return None


class Tree(app_commands.CommandTree[Any]):
    async def payload(self) -> list[Command]:
        return [await command.get_translated_payload(self, Descriptions()) for command in self.get_commands()]

    async def sync_if_changed(self, store: Store) -> None:
        payload = await self.payload()
        digest = hashlib.sha256(json.dumps([self.client.application_id, payload]).encode()).hexdigest()
        try:
            present = await registered(self.client)
            if await store.recall("commands") != digest or present == entry_points(present):
                await self._overwrite(payload, present)
                await store.remember("commands", digest)
        except DISCORD_FAULTS as fault:
            log.warning("The commands were not synced (%s). The next start tries again.", describe(fault))

    async def _overwrite(self, ours: list[Command], present: list[Command]) -> None:
        """Enabling Activities makes an Entry Point command, and Discord refuses a list that leaves it out."""

        async def put(theirs: list[Command]) -> None:
            kept = [{key: one[key] for key in _WRITABLE if key in one} for one in entry_points(theirs)]
            payload: Any = [*ours, *kept]
            await self.client.http.bulk_upsert_global_commands(self.client.application_id, payload)

        try:
            await put(present)
        except discord.HTTPException as fault:
            if fault.code != _ENTRY_POINT_LEFT_OUT:
                raise
            await put(await registered(self.client))

    async def on_error(self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError) -> None:
        """What fails before a command's action begins goes to the same handler as the rest."""

        async def report(request: Request) -> None:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error.original
            raise UserError(N_("Discord sent a command that I could not read. Reload Discord and try again."))

        if interaction.type is not discord.InteractionType.autocomplete:
            await answer(interaction, report)
