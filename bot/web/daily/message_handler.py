"""One page at its player's daily rack: what it is sent, and how it is answered."""

from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_view import DailyState
from bot.text import daily
from bot.web.daily.daily_message import arranged, daily_message, sorted_rack
from bot.web.daily.page import DailyPage, day_of
from bot.web.protocol import client_messages, server_messages
from okey.moves import parse_move
from okey.table.refusal import Refusal


class DailyMessageHandler(DailyPage[DailyState]):
    _game: Daily

    def _arranged(self, state: DailyState) -> server_messages.ServerMessage:
        return arranged(state, state.slots) if state.slots else sorted_rack(state, "melds")

    def _message(self, state: DailyState) -> server_messages.ServerMessage:
        return daily_message(self.connection.t, state, self._name)

    def explain(self, refusal: Refusal) -> str:
        self.redraw()  # The attempt's time may have run out.
        return daily.refusal_text(self.connection.t, refusal, self.daily_state.view.okey if self.daily_state else None)

    async def carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        racks, player = self._game, self.player
        match message:
            case client_messages.Play():
                await racks.play(player, day_of(message.table), parse_move(message.move), message.at_move, message.sure)
            case client_messages.FollowPlan(plan="declare"):
                await racks.play(player, day_of(message.table), None, message.at_move)
            case client_messages.Sort():
                return sorted_rack(await racks.look(player, day_of(message.table)), message.by, message.id)
            case _:
                return await super().carry_out(message)
        return None
