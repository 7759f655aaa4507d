"""The demo's way in: whoever opens its link is dealt into a hand against computer players."""

import asyncio
from contextlib import suppress

from bot.hall.hall import Hall
from bot.hall.table.live import LiveTable
from data.access.web_tokens import WebToken
from okey.table.refusal import Refusal, Refused, Why

_TURN_SECONDS = 600
"""A newcomer reads before they move."""


class Tour:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._turn = asyncio.Lock()

    async def __call__(self, session: WebToken, preset: str | None) -> None:
        """Without a preset, a match that is under way is left as it is."""
        async with self._turn:
            if preset is None:
                with suppress(Refused):
                    await self._deal(session, "classic")
                return
            if (table := self._hall.at(session.place.channel)) and table.state.match:
                await self._give_up(table, session.player)
            await self._deal(session, preset)

    async def _give_up(self, table: LiveTable, player: int) -> None:
        if any(seat.player != player for seat in table.state.still_in()):
            raise Refused(Why.STARTED)
        closed = asyncio.Event()
        table.feed.follow(lambda: closed.set() if table.state.stage == "closed" else None)
        await table.leave(player)
        await closed.wait()

    async def _deal(self, session: WebToken, preset: str) -> None:
        place, player = session.place, session.player
        table = await self._hall.join(place, player, preset)
        if isinstance(table, Refusal):
            raise Refused(table.why, **table.facts)
        if table.state.people == [player]:
            await table.choose_preset(player, preset)
            await table.start(player, turn_seconds=_TURN_SECONDS)
