"""Asking for the next hand, from the result of the last."""

from bot.chat.core.at_rack import at_rack
from bot.chat.core.controls import control
from bot.chat.core.request import Request, unless_refused
from bot.chat.table.rack.rack import Aside
from bot.chat.table.writers.chat_table import ChatTable
from bot.text import words

_TABLE_FIRST_SECONDS = 1.5
"""A new hand's rack belongs under the new table."""


@control("next")
async def _next_hand(request: Request, id: str, hand: str) -> None:
    async with at_rack(request, id) as seated:
        table = seated.table
        state = unless_refused(await table.live.next_hand(seated.player, int(hand))).state
        if seated.player in state.ready:
            when = words.relative(table.feed.deadline)
            await seated.show(Aside(request.t("You are ready. I deal when everyone is, or {when}.", when=when)))
            return
        if isinstance(table, ChatTable):
            await table.writer.catching_up(_TABLE_FIRST_SECONDS)
        await seated.show()
