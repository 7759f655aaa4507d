"""Tiles are moved about all the time, so arrangements are stored a little later."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.hall.runtime.background import Background
from bot.hall.runtime.clock import Alarm, Clock
from data.daily.entries import Key
from data.engine.errors import StorageFailed
from okey.layout import Slots

log = logging.getLogger(__name__)

_SAVE_SECONDS = 2.0


class Unsaved:
    def __init__(
        self, save: Callable[[Mapping[Key, Slots]], Awaitable[None]], clock: Clock, background: Background
    ) -> None:
        self._store, self._clock, self._background = save, clock, background
        self._slots: dict[Key, Slots] = {}
        self._alarm: Alarm | None = None

    def get(self, key: Key) -> Slots | None:
        return self._slots.get(key)

    def put(self, key: Key, slots: Slots) -> None:
        self._slots[key] = slots
        self._alarm = self._alarm or self._clock.call_later(_SAVE_SECONDS, self.save_now)

    def save_now(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
            self._background.start(self._save(dict(self._slots)))

    async def _save(self, saving: dict[Key, Slots]) -> None:
        try:
            await self._store(saving)
        except StorageFailed as failure:
            log.warning("%d daily racks' arrangements were not stored: storage is %s", len(saving), failure.cause)
        self._slots = {key: slots for key, slots in self._slots.items() if saving.get(key) is not slots}
