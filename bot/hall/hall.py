"""All the live tables."""

import asyncio
import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.hall import clock
from bot.hall.live import LiveTable
from okey.table import match
from okey.table.state import Shown, Snapshot, TableState

if TYPE_CHECKING:
    from bot.app import OkeyBot

log = logging.getLogger(__name__)
_NOTICEABLE_SECONDS = 5


class Hall:
    def __init__(self, bot: "OkeyBot") -> None:
        self._bot = bot
        self._by_id: dict[int, LiveTable] = {}
        self._by_channel: dict[int, LiveTable] = {}
        self._opening = asyncio.Lock()
        self._online: set[int] = set()
        self._lost_at: dict[int, float] = {}
        self._stopped = False

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._by_id.values()))

    async def load(self) -> None:
        for snapshot, shown in await self._bot.store.tables.load_live():
            self._admit(snapshot, shown)
        log.info("Loaded %d tables", len(self._by_id))

    def _admit(self, snapshot: Snapshot, shown: Shown) -> LiveTable:
        state = snapshot.state
        table = self._by_id[state.id] = LiveTable(self._bot, snapshot, shown)
        if state.stage != "closed":
            self._by_channel[state.channel] = table
        return table

    async def open(self, state: TableState) -> LiveTable:
        """A new table, or the one that someone opened in the channel a moment earlier."""
        async with self._opening:
            if table := self.at(state.channel):
                return table
            table = self._admit(Snapshot(await self._bot.store.tables.create(state)), Shown())
        log.info("%s opened", table)
        return table

    def at(self, channel: int) -> LiveTable | None:
        return self._by_channel.get(channel)

    def get(self, server: int, id: int) -> LiveTable | None:
        table = self._by_id.get(id)
        return table if table and table.state.server == server else None

    def of_server(self, server: int) -> list[LiveTable]:
        return [table for table in self._by_channel.values() if table.state.server == server]

    def free_channel(self, table: LiveTable) -> None:
        if self.at(table.state.channel) is table:
            del self._by_channel[table.state.channel]

    def release(self, table: LiveTable) -> None:
        """Let go of a closed table whose end has been announced."""
        self._by_id.pop(table.state.id, None)

    async def abandon(self, server: int, channel: int | None = None) -> None:
        """Close the tables of a server that is gone, or of a channel that is, with its threads."""
        for table in self.of_server(server):
            if channel is None or channel in (table.state.channel, table.state.parent):
                table.board.gone = True
                await table.change(lambda snapshot: match.wind_up(snapshot, "unreachable", clock.now()))

    def _shard(self, table: LiveTable) -> int:
        return (table.state.server >> 22) % (self._bot.shard_count or 1)

    def is_running(self, table: LiveTable) -> bool:
        """Timers stand still while a table's shard is down, since no move could reach us."""
        return not self._stopped and self._shard(table) in self._online

    def connected(self, shard: int) -> None:
        if shard in self._online:
            return
        self._online.add(shard)
        noticed = clock.now() - self._lost_at.pop(shard, 0) > _NOTICEABLE_SECONDS
        for table in self:
            if self._shard(table) == shard:
                if noticed:
                    table.timer.give_grace()
                table.refresh()

    def disconnected(self, shard: int) -> None:
        if shard in self._online:
            self._online.discard(shard)
            self._lost_at[shard] = clock.now()

    def stop(self) -> None:
        self._stopped = True
        for table in self:
            table.timer.set()
