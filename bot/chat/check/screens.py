"""Showing every feature's samples to the admin alone, in each language.

They are edits through the command's own token, which is outside the bot's rate limit and the channel's.
"""

import asyncio
from collections.abc import Sequence

import discord

from bot.chat.check.findings import Finding
from bot.chat.core.request import Request
from bot.chat.core.samples import SampleData, Samples
from bot.chat.messages.edits import edit_by_token
from bot.chat.messages.screen import Screen
from bot.text.i18n import LANGUAGES, translator

MOST_SECONDS = 600
"""The token must outlast the samples, to carry the report."""
_MOST_REFUSALS = 60
"""Discord bans a bot that is refused too often."""


def harmless(screen: Screen) -> Screen:
    """A sample's controls would act on the real server."""
    return screen._replace(rows=[[{**control, "disabled": True} for control in row] for row in screen.rows])


class _Viewer:
    """Two private messages, since one that has been laid out cannot become an ordinary one again."""

    def __init__(self, request: Request) -> None:
        self._interaction = request.interaction
        self.messages: dict[bool, discord.WebhookMessage] = {}

    async def show(self, screen: Screen) -> None:
        arguments = screen.to_send()
        is_layout = arguments["content"] is None
        if (message := self.messages.get(is_layout)) is None:
            self.messages[is_layout] = await self._interaction.followup.send(**arguments, ephemeral=True, wait=True)
        elif is_layout:
            await edit_by_token(self._interaction, screen, message.id)
        else:
            await message.edit(content=arguments["content"], view=arguments["view"], attachments=arguments["files"])


async def show_samples(request: Request, finding: Finding, features: Sequence[Samples], data: SampleData) -> None:
    viewer, ends_at = _Viewer(request), request.clock.steady() + MOST_SECONDS
    screens = (
        (f"{name} ({language})", screen)
        for language in LANGUAGES
        for samples in features
        for name, screen in samples(data._replace(t=translator(language)))
    )
    try:
        for name, screen in screens:
            if len(finding.refusals) >= _MOST_REFUSALS or request.clock.steady() > ends_at:
                finding.refusals.append(f"{name}: stopped here, after too many refusals or too long a time")
                break
            async with finding.step(name):
                await viewer.show(harmless(screen if request.can_attach else screen._replace(file=None)))
            await asyncio.sleep(0)  # Drawing must not hold up the tables.
    finally:
        for message in viewer.messages.values():
            async with finding.step("deleting the samples"):
                await message.delete()
