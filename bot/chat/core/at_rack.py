"""A player at their rack: the frame round every action that ends by showing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.chat.core.find_table import find_table
from bot.chat.core.request import Request, unless_refused
from bot.chat.core.solo_rack import show_solo
from bot.chat.table.rack.rack import Aside
from bot.chat.table.writers.chat_table import ChatTable
from bot.chat.table.writers.solo_table import SoloTable
from okey.table.checks import playing_seat
from okey.views import SeatView, TableView


class PlayerAtRack(NamedTuple):
    request: Request
    table: ChatTable | SoloTable
    player: int

    @property
    def view(self) -> SeatView[TableView]:
        playing_seat(self.table.state, self.player)
        view = self.table.feed.glance(self.player)
        assert view
        return view.hand

    async def show(self, aside: Aside | None = None) -> None:
        if self.table.state.solo:
            await show_solo(self.request, self.table.live, aside)
        else:
            await self.table.racks.show(self.request, self.player, aside)


async def _find(request: Request, id: str | None) -> ChatTable | SoloTable:
    is_public = id is None or request.hall.get(request.server, int(id))
    if id and not is_public and (live := await request.hall.solo.by_id(int(id), request.asker)):
        return request.chat.solo_table(live)
    return await find_table(request, id)


@asynccontextmanager
async def at_rack(request: Request, id: str | None = None) -> AsyncIterator[PlayerAtRack]:
    table, player = await _find(request, id), request.asker
    playing_seat(table.state, player)
    with table.racks.hold(player):
        unless_refused(await table.live.come_back(player))
        yield PlayerAtRack(request, table, player)
