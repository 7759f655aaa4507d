"""Writing in a table's channel, with whichever token costs least.

An interaction's token is outside the request limit, but lasts only 15 minutes. Posts carry a nonce, so a crash
between posting a message and noting it does not post it twice.
"""

import time
from collections.abc import Callable

import discord

from bot.chat.messages.budget import Budget
from bot.chat.messages.edits import edit_by_token, edit_in_channel
from bot.chat.messages.faults import ARCHIVED, NO_ACCESS, OLD_MESSAGE, UNKNOWN_MESSAGE
from bot.chat.messages.reply import Reply
from bot.chat.messages.screen import Screen


class Channel:
    def __init__(self, messageable: discord.PartialMessageable, budget: Budget) -> None:
        self._messageable, self._budget = messageable, budget
        self._loan: tuple[int, Reply] | None = None
        self._drawn_at = time.monotonic()

    def borrow(self, message: int, reply: Reply) -> None:
        """Edit a message through an interaction's token, which is outside the bot's rate limit."""
        self._loan = message, reply

    async def post(
        self, draw: Callable[[], Screen | None], nonce: str, pings: bool = False, role: int | None = None
    ) -> int | None:
        """Screens are drawn after the wait, so that what is sent is the newest.

        Discord drops a second message with the same nonce, so a post repeated after a crash shows once.
        """
        await self._budget.spend(urgent=True)
        if (screen := draw()) is None:
            return None
        mentions = discord.AllowedMentions(everyone=False, users=pings, roles=[discord.Object(role)] if role else False)
        message: discord.Message = await self._messageable.send(
            **screen.to_send(), nonce=nonce, allowed_mentions=mentions
        )
        return message.id

    async def edit(self, message: int, draw: Callable[[], Screen | None]) -> bool:
        """False if the message can no longer be edited, and has to be posted anew."""
        if self._loan and self._loan[0] == message and self._loan[1].token_is_alive:
            try:
                if screen := draw():
                    await edit_by_token(self._loan[1].interaction, screen)
                return True
            except discord.HTTPException:
                self._loan = None
        await self._budget.spend(urgent=False, drawn_at=self._drawn_at)
        self._drawn_at = time.monotonic()
        try:
            if screen := draw():
                await edit_in_channel(self._messageable, message, screen)
        except discord.HTTPException as fault:
            # A new message reopens a thread that is archived but not locked.
            if fault.code in (UNKNOWN_MESSAGE, OLD_MESSAGE, ARCHIVED):
                return False
            raise
        return True

    async def delete(self, message: int) -> None:
        await self._budget.spend(urgent=True)
        try:
            await self._messageable.get_partial_message(message).delete()
        except discord.HTTPException as fault:
            if fault.code not in (UNKNOWN_MESSAGE, *NO_ACCESS):
                raise
