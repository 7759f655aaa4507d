"""One page at one of its player's dailies: what both kinds are sent, and how both are answered."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Generic, TypeVar

from bot.hall.daily.daily_101 import ProblemState
from bot.hall.daily.daily_view import DailyState
from bot.hall.daily.game import DailyGame
from bot.text import daily
from bot.text.names import player_name
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from data.store import Store
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.tiles import parse_tile

State = TypeVar("State", bound=DailyState | ProblemState)

Share = Callable[[Place, DailyState | ProblemState], Awaitable[bool]]
"""Posts a result in a channel. False if it could not."""


def day_of(ordinal: int) -> date:
    if not 0 < ordinal <= date.max.toordinal():
        raise Refused(Why.CLOSED)
    return date.fromordinal(ordinal)


class DailyPage(PageHandler, Generic[State]):
    def __init__(self, connection: PageConnection, game: DailyGame[State], store: Store, share: Share) -> None:
        super().__init__(connection)
        self._game, self._store, self._share = game, store, share
        self.player, self.place = connection.session.player, connection.session.place
        self.daily_state: State | None = None
        """As it was last drawn."""

    @abstractmethod
    def _arranged(self, state: State) -> server_messages.ServerMessage: ...

    @abstractmethod
    def _message(self, state: State) -> server_messages.ServerMessage: ...

    def _name(self, player: int) -> str:
        return player_name(self.connection.t, self._store.players, player)

    async def _look(self) -> State:
        if self.daily_state:
            with suppress(Refused):  # Its time may have run out.
                return await self._game.look(self.player, self.daily_state.day.date)
        return await self._game.open(self.player, self.place.locale)

    async def draw(self) -> list[server_messages.ServerMessage]:
        connection = self.connection
        try:
            state = await self._look()
        except Refused:
            connection.reply(server_messages.Bye(why="ended"))
            return []
        if self.daily_state and self.daily_state.day.date > state.day.date:
            return []  # Today's has been opened meanwhile, and is drawn next.
        self.daily_state = state
        if connection.sent.get("arranged") == (state.day, state.slots):
            return [self._message(state)]
        connection.sent["arranged"] = state.day, state.slots
        return [self._arranged(state), self._message(state)]

    def arrange(self, message: client_messages.Arrange) -> None:
        if (state := self.daily_state) and message.table == state.day.date.toordinal():
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in message.rows)
            self.connection.sent["arranged"] = state.day, slots
            with suppress(Refused):
                self._game.arrange(self.player, state.day.date, slots)

    async def carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        t = self.connection.t
        match message:
            case client_messages.PressDaily(type="today"):
                self.daily_state = await self._game.open(self.player, self.place.locale, resumes=False)
                self.connection.refresh()
            case client_messages.PressDaily(type="share"):
                is_posted = await self._game.share(self.player, day_of(message.day), partial(self._share, self.place))
                if not is_posted:
                    text = daily.NOTHING_TO_SHARE if is_posted is None else daily.NOT_SHARED
                    return server_messages.Declined(id=message.id, text=t(text))
            case _:
                return server_messages.Declined(id=message.id, text=t("The daily rack has no such move, and no hints."))
        return None
