"""Working out one finished hand: each person's luck and errors, and their drills."""

import logging

from bot.hall.runtime.memo import Memo
from bot.hall.runtime.search_pools import SearchPools
from data.engine.errors import StorageFailed
from data.learn.drills import StoredDrills
from data.luck.hands import StoredLuck
from data.luck.queue import LuckQueue, Queued
from data.store import Store
from okey.learn.drill import Origin
from okey.table.luck import Finding, findings

log = logging.getLogger(__name__)


class Splitter:
    def __init__(self, store: Store, search_pools: SearchPools) -> None:
        self._store, self._search_pools = store, search_pools
        self.queue, self.stored = LuckQueue(store.database), StoredLuck(store.database)
        self._drills = StoredDrills(store.database)
        self._works: Memo[None] = Memo(64)

    async def split(self, queued: Queued) -> None:
        """Raises only StorageFailed. A hand that keeps failing is dropped."""
        try:
            await self._works.get(queued, lambda: self._split(queued))
        except StorageFailed:
            raise
        except Exception as error:
            # The error's own text could quote the table's tiles.
            log.error("table=%d hand=%d its luck could not be worked out (%s)", *queued, type(error).__name__)
            await self.queue.note_failure(queued)

    def _is_kept(self, player: int | None) -> bool:
        players = self._store.players
        return player is not None and not players.is_forgotten(player) and not players.is_guest(player)

    async def _split(self, queued: Queued) -> None:
        if (hand := await self.queue.read(queued)) is None:
            return
        record, summary = hand
        found: list[Finding] = []
        if any(map(self._is_kept, summary.counted)):
            found = await self._search_pools.at_leisure(findings, record, summary, queued.hand)
        async with self._store.database.transaction(incidental=True) as tx:
            if not await self.queue.take(tx, queued):
                return
            for player, luck, steps in found:
                if self._is_kept(player):
                    self.stored.add(tx, player, *queued, luck)
                    self._drills.add(tx, player, [Origin(*queued, step) for step in steps])
