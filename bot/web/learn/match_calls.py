"""Telling a page at the lessons that its player's match has begun, since their lobby did not wait for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.hall.hall import Hall
from bot.hall.table.live import LiveTable
from bot.web.protocol import server_messages
from bot.web.server.connection import PageConnection


class MatchCalls:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._open: set[PageConnection] = set()
        hall.on_table(self._follow)

    @contextmanager
    def of(self, connection: PageConnection) -> Iterator[None]:
        self._open.add(connection)
        self._tell(connection)
        try:
            yield
        finally:
            self._open.discard(connection)

    def _follow(self, live: LiveTable) -> None:
        live.feed.follow(partial(self._changed, live.state.server))

    def _changed(self, server: int) -> None:
        for connection in self._open:
            if connection.session.place.server == server:
                self._tell(connection)

    def _tell(self, connection: PageConnection) -> None:
        server, url = connection.session.place.server, None
        for state in (live.state for live in self._hall.of_server(server)):
            if state.stage == "playing" and any(seat.player == connection.player for seat in state.still_in()):
                url = f"https://discord.com/channels/{server}/{state.channel}"
        if connection.sent.get("match") != url:
            connection.sent["match"] = url
            connection.reply(server_messages.CallBack(url=url))
