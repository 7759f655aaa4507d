"""A solo table as chat has it: a rack, and no public message."""

from bot.chat.messages.budget import Trickle
from bot.chat.table.writers.rack_writer import RackWriter
from bot.hall.runtime.background import Background
from bot.hall.table.arrangements import Arrangements
from bot.hall.table.live import LiveTable
from okey.table.state import TableState


async def _no_table_to_wait_for(seconds: float) -> None:
    pass


class SoloTable:
    def __init__(self, live: LiveTable, arrangements: Arrangements, trickle: Trickle, background: Background) -> None:
        self.live, self.feed = live, live.feed
        self.racks = RackWriter(
            live.feed, arrangements, trickle, background, _no_table_to_wait_for, lost=lambda: None, chat=lambda: 0
        )
        live.feed.follow(self._refresh)

    @property
    def state(self) -> TableState:
        return self.feed.state

    def _refresh(self) -> None:
        self.racks.refresh()
