"""A player at their rack: the frame round every action that ends by showing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from bot.chat.actions.finding import find_table, playing_seat
from bot.chat.request import Request
from bot.chat.screens.rack import Aside
from bot.hall import clock
from bot.hall.live import LiveTable
from okey.table import match
from okey.views import SeatView


class Sitting(NamedTuple):
    request: Request
    table: LiveTable
    seat: int
    player: int

    @property
    def view(self) -> SeatView[Any]:
        playing_seat(self.request, self.table.state)
        view = self.table.racks.view(self.player)
        assert view
        return view

    async def show(self, aside: Aside | None = None) -> None:
        await self.table.racks.show(self.request, self.player, aside)


@asynccontextmanager
async def at_rack(request: Request, id: str | None = None) -> AsyncIterator[Sitting]:
    """Whatever they do there, someone who was away has their seat back."""
    table = await find_table(request, id)
    seat, player = playing_seat(request, table.state)
    with table.racks.hold(player):
        await table.change(lambda snapshot: match.come_back(snapshot, seat, clock.now()))
        yield Sitting(request, table, seat, player)
