"""Telling a solo table's page that its player is awaited at a table with people."""

from bot.hall.calls.calls import Calls
from bot.hall.calls.offers import Offers
from bot.hall.hall import Hall
from bot.hall.table.live import LiveTable
from bot.web.protocol import server_messages
from bot.web.table.pages import TablePages
from okey.solo.tables import owner_of


class CallBacks:
    def __init__(self, hall: Hall, pages: TablePages) -> None:
        self._pages, self._offers = pages, hall.services[Offers]
        hall.services[Calls].followers.append(self._changed)
        hall.solo.on_table.append(self._follow)

    def _follow(self, live: LiveTable) -> None:
        """A page that opens later hears of it too, since that refreshes its table."""
        channel = live.state.channel
        live.feed.follow(lambda: self._tell(channel))

    def _changed(self, table: int) -> None:
        for channel in self._pages.rooms:
            if channel < 0:
                self._tell(channel)

    def _tell(self, channel: int) -> None:
        room = self._pages.rooms.get(channel)
        for connection in room.connections if room else ():
            state = self._offers.awaits(connection.session.place.server, owner_of(channel))
            url = f"https://discord.com/channels/{state.server}/{state.channel}" if state else None
            if connection.player and connection.sent.get("call back") != url:
                connection.sent["call back"] = url
                connection.reply(server_messages.CallBack(url=url))
