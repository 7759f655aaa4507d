"""The pages that are open at a daily rack. They are in no room, so no table takes their player for present."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.hall.daily.daily import Daily
from bot.web.daily.message_handler import DailyMessageHandler, Share
from bot.web.server.connection import PageConnection
from data.daily.attempts import Key
from data.store import Store


class DailyPages:
    def __init__(self, racks: Daily, store: Store, share: Share) -> None:
        self._racks, self._store, self._share = racks, store, share
        self._open: dict[int, set[DailyMessageHandler]] = {}
        """By server."""
        racks.on_change(self._changed)

    @contextmanager
    def open(self, connection: PageConnection) -> Iterator[DailyMessageHandler]:
        page = DailyMessageHandler(connection, self._racks, self._store, self._share)
        pages = self._open.setdefault(page.place.server, set())
        pages.add(page)
        try:
            yield page
        finally:
            pages.discard(page)
            if not pages:
                del self._open[page.place.server]

    def _changed(self, key: Key, has_ended: bool) -> None:
        for page in self._open.get(key.server, ()):
            if page.player == key.player or (has_ended and page.daily_state and page.daily_state.afterwards):
                page.redraw()
