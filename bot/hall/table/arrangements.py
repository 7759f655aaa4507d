"""How players have arranged their racks. Tiles are moved about all the time, so they are stored a little later."""

import logging

from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from data.engine.errors import StorageFailed
from data.table.arrangements import Arrangement, StoredArrangements
from okey.layout import Slots
from okey.table.state import TableState

log = logging.getLogger(__name__)

_SAVE_SECONDS = 2.0


class Arrangements:
    def __init__(self, stored: StoredArrangements, clock: Clock, background: Background) -> None:
        self._stored, self._clock, self._background = stored, clock, background
        self._by_table: dict[int, dict[int, Arrangement]] = {}
        self._unsaved: dict[tuple[int, int], Arrangement] = {}
        self._alarm: Alarm | None = None

    async def load(self) -> None:
        self._by_table = await self._stored.load()

    async def load_table(self, table: int) -> None:
        for id, by_player in (await self._stored.load(table)).items():
            self._by_table.setdefault(id, by_player)

    def of(self, state: TableState, player: int) -> Slots | None:
        found = self._by_table.get(state.id, {}).get(player)
        return found.slots if found and found.hand == state.hand else None

    def keep(self, state: TableState, player: int, slots: Slots) -> None:
        self._by_table.setdefault(state.id, {})[player] = self._unsaved[state.id, player] = Arrangement(
            state.hand, slots
        )
        self._alarm = self._alarm or self._clock.call_later(_SAVE_SECONDS, self.save_now)

    def drop(self, table: int) -> None:
        self._by_table.pop(table, None)

    def forget(self, player: int) -> None:
        for by_player in self._by_table.values():
            by_player.pop(player, None)

    def save_now(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
            self._background.start(self._save())

    async def _save(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}
        try:
            await self._stored.save(unsaved)
        except StorageFailed as failure:
            log.warning("%d racks' arrangements were not stored: storage is %s", len(unsaved), failure.cause)
