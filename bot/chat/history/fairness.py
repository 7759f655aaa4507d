"""A table's commitment and cuts, and a finished hand's link."""

from bot.chat.core.controls import control
from bot.chat.core.find_stored_table import stored_state
from bot.chat.core.request import Request
from bot.chat.table.public.fairness import fairness_screen


@control("fairness")
async def _fairness(request: Request, id: str, number: str | None = None) -> None:
    state, history = await stored_state(request, id), request.store.history
    past = None
    if number:
        past = await history.past_hand(request.server, table=state.id, number=int(number), viewer=request.asker)
    await request.private(fairness_screen(request.t, state, past))
