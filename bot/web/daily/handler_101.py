"""One page at its player's daily 101: what it is sent, and how it is answered."""

from bot.hall.daily.daily_101 import Daily101, ProblemState
from bot.text import daily_101
from bot.web.daily.message_101 import arranged, problem_message
from bot.web.daily.page import DailyPage, day_of
from bot.web.protocol import client_messages, server_messages
from okey.moves import Open, parse_move
from okey.table.refusal import Refusal


class ProblemMessageHandler(DailyPage[ProblemState]):
    _game: Daily101

    def _arranged(self, state: ProblemState) -> server_messages.ServerMessage:
        return arranged(state)

    def _message(self, state: ProblemState) -> server_messages.ServerMessage:
        return problem_message(self.connection.t, state, self._name)

    def explain(self, refusal: Refusal) -> str:
        self.redraw()  # The attempt's time may have run out.
        state = self.daily_state
        return daily_101.refusal_text(self.connection.t, refusal, state.position.okey if state else None)

    async def carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        if isinstance(message, client_messages.Play) and isinstance(move := parse_move(message.move), Open):
            await self._game.hand_in(self.player, day_of(message.table), move.groups)
            return None
        return await super().carry_out(message)
