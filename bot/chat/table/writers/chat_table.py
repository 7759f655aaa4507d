"""One table as chat has it: its followers, and its route to the players."""

from collections.abc import Awaitable, Callable

from bot.chat.gateway.shard_status import Gateway
from bot.chat.messages.budget import TableTrickle, Trickle
from bot.chat.messages.channel import Channel
from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.chat.messages.uploads import Uploads
from bot.chat.table.writers.audience import Audience
from bot.chat.table.writers.public_writer import PublicWriter
from bot.chat.table.writers.rack_writer import RackWriter
from bot.chat.table.writers.table_message import TableMessage
from bot.chat.table.writers.turn_calls import Calls
from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Clock
from bot.hall.table.arrangements import Arrangements
from bot.hall.table.live import LiveTable
from bot.hall.table.routes import Reach
from data.store import Store
from data.table.shown import Shown
from okey.table.state import TableState


class ChatTable:
    def __init__(
        self,
        live: LiveTable,
        channel: Channel,
        shown: Shown,
        gateway: Gateway,
        arrangements: Arrangements,
        trickle: Trickle,
        table_trickle: TableTrickle,
        uploads: Uploads,
        store: Store,
        clock: Clock,
        background: Background,
        entry_ways: GraphicalEntry,
        announced: Callable[[], object],
        channel_is_gone: Callable[[], Awaitable[None]],
    ) -> None:
        self.live, self._gateway = live, gateway
        self.feed = feed = live.feed
        self.message = TableMessage(feed, channel, shown, uploads, store, entry_ways, call=lambda: self._calls.current)
        self.writer = PublicWriter(feed, self.message, clock, background, channel_is_gone, announced, self.abandon)
        self.racks = RackWriter(
            feed,
            arrangements,
            trickle,
            background,
            self.writer.catching_up,
            lost=lambda: self._calls.refresh(),
            chat=lambda: self.message.chat_seen,
        )
        self._calls: Calls = Calls(feed, clock, self.racks.can_reach, called=self.writer.refresh)
        self._audience, self._table_trickle, self._background = Audience(feed, clock), table_trickle, background
        self._is_queuing = False
        feed.add_route(self)
        feed.follow(self._refresh)

    @property
    def state(self) -> TableState:
        return self.feed.state

    def reach(self, player: int) -> Reach:
        if not self._gateway.reaches(self.state.server):
            return Reach.DOWN
        return Reach.OPEN if self.writer.has_access else Reach.NONE

    async def probe(self, player: int) -> None:
        await self._gateway.probe(self.state.server)

    def _refresh(self) -> None:
        self._calls.refresh()
        if self._gateway.reaches(self.state.server):
            self.racks.refresh()
            if self._audience.needs_redraw(self.message.chat_seen, self.racks.is_answering):
                self.writer.refresh()
            elif not self._is_queuing:
                self._is_queuing = True
                self._background.start(self._refresh_in_turn())

    async def _refresh_in_turn(self) -> None:
        await self._table_trickle.spend(urgent=False)
        self._is_queuing = False
        if self.state.stage == "playing" and self._gateway.reaches(self.state.server):
            self.writer.refresh()

    def saw_deletion(self, messages: set[int]) -> None:
        if self.message.shown.message in messages:
            self.writer.bring_down()

    def stop(self) -> None:
        self._calls.stop()

    async def abandon(self) -> None:
        """Close a table whose channel is gone, or has never let it be shown."""
        self.writer.has_given_up = True
        await self.live.wind_up("unreachable")
