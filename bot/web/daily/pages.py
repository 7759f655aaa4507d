"""The pages that are open at a daily rack. They are in no room, so no table takes their player for present."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.web.daily.handler_101 import ProblemMessageHandler
from bot.web.daily.message_handler import DailyMessageHandler
from bot.web.server.connection import PageConnection
from data.daily.entries import Key

Page = DailyMessageHandler | ProblemMessageHandler


class DailyPages:
    def __init__(self, page_for: Callable[[PageConnection], Page]) -> None:
        self._page_for = page_for
        self._open: dict[int, set[Page]] = {}
        """By server."""

    @contextmanager
    def open(self, connection: PageConnection) -> Iterator[Page]:
        page = self._page_for(connection)
        pages = self._open.setdefault(page.place.server, set())
        pages.add(page)
        try:
            yield page
        finally:
            pages.discard(page)
            if not pages:
                del self._open[page.place.server]

    def changed(self, key: Key, has_ended: bool) -> None:
        for page in self._open.get(key.server, ()):
            if page.player == key.player or (has_ended and page.daily_state and page.daily_state.afterwards):
                page.redraw()
