"""Finding a table that may have closed long ago."""

from bot.chat.core.request import Request
from okey.table.refusal import Refused, Why
from okey.table.state import TableState


async def stored_state(request: Request, id: str) -> TableState:
    state = await request.store.history.state(request.server, int(id), request.asker)
    if state is None:
        raise Refused(Why.CLOSED)
    return state
