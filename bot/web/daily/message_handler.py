"""One page at its player's daily rack: what it is sent, and how it is answered."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial

from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_view import DailyState
from bot.text import daily
from bot.text.names import player_name
from bot.web.daily.daily_message import arranged, daily_message, sorted_rack
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from data.store import Store
from okey.moves import parse_move
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.tiles import parse_tile

Share = Callable[[Place, DailyState], Awaitable[bool]]
"""Posts a result in a channel. False if it could not."""


class DailyMessageHandler(PageHandler):
    def __init__(self, connection: PageConnection, racks: Daily, store: Store, share: Share) -> None:
        super().__init__(connection)
        self._racks, self._store, self._share = racks, store, share
        self.player, self.place = connection.session.player, connection.session.place
        self.daily_state: DailyState | None = None
        """As it was last drawn."""

    async def _look(self) -> DailyState:
        if self.daily_state:
            with suppress(Refused):  # Its time may have run out.
                return await self._racks.look(self.player, self.daily_state.day.date)
        return await self._racks.open(self.player, self.place.locale)

    async def draw(self) -> list[server_messages.ServerMessage]:
        connection = self.connection
        try:
            daily_state = await self._look()
        except Refused:
            connection.reply(server_messages.Bye(why="ended"))
            return []
        if self.daily_state and self.daily_state.day.date > daily_state.day.date:
            return []  # Today's rack has been opened meanwhile, and is drawn next.
        self.daily_state, found = daily_state, list[server_messages.ServerMessage]()
        if connection.sent.get("arranged") != (daily_state.day, daily_state.slots):
            connection.sent["arranged"] = daily_state.day, daily_state.slots
            found.append(
                arranged(daily_state, daily_state.slots) if daily_state.slots else sorted_rack(daily_state, "melds")
            )
        return [
            *found,
            daily_message(connection.t, daily_state, partial(player_name, connection.t, self._store.players)),
        ]

    def arrange(self, message: client_messages.Arrange) -> None:
        if self.daily_state and message.table == self.daily_state.day.date.toordinal():
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in message.rows)
            self.connection.sent["arranged"] = self.daily_state.day, slots
            with suppress(Refused):
                self._racks.arrange(self.player, self.daily_state.day.date, slots)

    def explain(self, refusal: Refusal) -> str:
        self.redraw()  # The attempt's time may have run out.
        return daily.refusal_text(self.connection.t, refusal, self.daily_state.view.okey if self.daily_state else None)

    async def carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        racks, player, connection = self._racks, self.player, self.connection
        match message:
            case client_messages.Play():
                await racks.play(player, day_of(message.table), parse_move(message.move), message.at_move, message.sure)
            case client_messages.FollowPlan(plan="declare"):
                await racks.play(player, day_of(message.table), None, message.at_move)
            case client_messages.Sort():
                return sorted_rack(await racks.look(player, day_of(message.table)), message.by, message.id)
            case client_messages.PressDaily(type="today"):
                self.daily_state = await racks.open(player, self.place.locale, resumes=False)
                connection.refresh()
            case client_messages.PressDaily(type="share"):
                is_posted = await racks.share(player, day_of(message.day), partial(self._share, self.place))
                if not is_posted:
                    text = daily.NOTHING_TO_SHARE if is_posted is None else daily.NOT_SHARED
                    return server_messages.Declined(id=message.id, text=connection.t(text))
            case _:
                return server_messages.Declined(
                    id=message.id, text=connection.t("The daily rack has no such move, and no hints.")
                )
        return None


def day_of(ordinal: int) -> date:
    if not 0 < ordinal <= date.max.toordinal():
        raise Refused(Why.CLOSED)
    return date.fromordinal(ordinal)
