"""One page at its player's daily 101: what it is sent, and how it is answered."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.hall.daily.daily_101 import Daily101, ProblemState
from bot.text import daily, daily_101
from bot.text.names import player_name
from bot.web.daily.message_101 import arranged, problem_message
from bot.web.daily.message_handler import day_of
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from data.store import Store
from okey.moves import Open, parse_move
from okey.table.refusal import Refusal, Refused
from okey.table.server_rules import Place
from okey.tiles import parse_tile


class ProblemMessageHandler(PageHandler):
    def __init__(
        self,
        connection: PageConnection,
        problems: Daily101,
        store: Store,
        share: Callable[[Place, ProblemState], Awaitable[bool]],
    ) -> None:
        super().__init__(connection)
        self._problems, self._store, self._share = problems, store, share
        self.player, self.place = connection.session.player, connection.session.place
        self.daily_state: ProblemState | None = None
        """As it was last drawn."""

    async def _look(self) -> ProblemState:
        if self.daily_state:
            with suppress(Refused):  # Its time may have run out.
                return await self._problems.look(self.player, self.daily_state.day.date)
        return await self._problems.open(self.player, self.place.locale)

    async def draw(self) -> list[server_messages.ServerMessage]:
        connection = self.connection
        try:
            state = await self._look()
        except Refused:
            connection.reply(server_messages.Bye(why="ended"))
            return []
        if self.daily_state and self.daily_state.day.date > state.day.date:
            return []  # Today's has been opened meanwhile, and is drawn next.
        self.daily_state, found = state, list[server_messages.ServerMessage]()
        if connection.sent.get("arranged") != (state.day, state.slots):
            connection.sent["arranged"] = state.day, state.slots
            found.append(arranged(state))
        return [*found, problem_message(connection.t, state, partial(player_name, connection.t, self._store.players))]

    def arrange(self, message: client_messages.Arrange) -> None:
        if (state := self.daily_state) and message.table == state.day.date.toordinal():
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in message.rows)
            self.connection.sent["arranged"] = state.day, slots
            with suppress(Refused):
                self._problems.arrange(self.player, state.day.date, slots)

    def explain(self, refusal: Refusal) -> str:
        self.redraw()  # The attempt's time may have run out.
        state = self.daily_state
        return daily_101.refusal_text(self.connection.t, refusal, state.position.okey if state else None)

    async def carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        problems, player, t = self._problems, self.player, self.connection.t
        match message:
            case client_messages.Play() if isinstance(move := parse_move(message.move), Open):
                await problems.hand_in(player, day_of(message.table), move.groups)
            case client_messages.PressDaily(type="today"):
                self.daily_state = await problems.open(player, self.place.locale, resumes=False)
                self.connection.refresh()
            case client_messages.PressDaily(type="share"):
                is_posted = await problems.share(player, day_of(message.day), partial(self._share, self.place))
                if not is_posted:
                    text = daily.NOTHING_TO_SHARE if is_posted is None else daily.NOT_SHARED
                    return server_messages.Declined(id=message.id, text=t(text))
            case _:
                return server_messages.Declined(id=message.id, text=t("The daily rack has no such move, and no hints."))
        return None
