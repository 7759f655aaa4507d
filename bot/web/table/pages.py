"""The pages that are open at tables, in a room for each channel."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from bot.hall.hall import Hall
from bot.hall.runtime.background import Background
from bot.hall.table.live import LiveTable
from bot.hall.table.routes import Reach
from bot.web.server.connection import PageConnection
from bot.web.table.message_handler import Beside, MessageHandler, Tour
from bot.web.table.room import Room
from data.engine.errors import StorageFailed
from data.store import Store
from okey.table.server_rules import Place


class _WebRoute(NamedTuple):
    rooms: dict[int, Room]
    channel: int

    def reach(self, player: int) -> Reach:
        room = self.rooms.get(self.channel)
        return Reach.PRESENT if room and room.is_present(player) else Reach.NONE

    async def probe(self, player: int) -> None:
        """Every socket has a heartbeat already."""


class TablePages:
    def __init__(self, url: str, hall: Hall, store: Store, background: Background, beside: Beside) -> None:
        self.url, self._hall, self._store, self._background, self._beside = url, hall, store, background, beside
        self.rooms: dict[int, Room] = {}
        hall.on_table(self._follow)
        hall.solo.on_table.append(self._follow)

    def _follow(self, table: LiveTable) -> None:
        channel = table.state.channel
        table.feed.add_route(_WebRoute(self.rooms, channel))
        if room := self.rooms.get(channel):
            room.follow(table.feed)

    @contextmanager
    def open(
        self, connection: PageConnection, tour: Tour | None, place: Place | None = None
    ) -> Iterator[MessageHandler]:
        """At its session's place, or at a private `place` of its player's own."""
        place = place or connection.session.place
        room = self.rooms[place.channel] = self.rooms.get(place.channel) or Room(place, self._hall, self._store)
        room.enter(connection)
        self._route_changed(connection)
        try:
            yield MessageHandler(connection, room, self._hall, self._store, tour, self._beside, self.url)
        finally:
            room.leave(connection)
            self._route_changed(connection)
            if not room.connections:
                room.follow(None)
                del self.rooms[place.channel]

    def _route_changed(self, connection: PageConnection) -> None:
        async def report(table: LiveTable) -> None:
            with suppress(StorageFailed):  # The next change of any route tries again.
                await table.feed.route_changed()
            table.feed.refresh()

        if connection.player and (table := self._hall.at(connection.session.place.channel)):
            self._background.start(report(table))
