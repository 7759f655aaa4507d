"""A match's score sheet, while it is played and afterwards."""

from bot.chat.core.controls import control
from bot.chat.core.find_stored_table import stored_state
from bot.chat.core.request import Request
from bot.chat.table.public.sheet import sheet_screen
from bot.text.names import seat_names


@control("sheet")
async def _sheet(request: Request, id: str, page: str | None = None) -> None:
    t, state = request.t, await stored_state(request, id)
    names, summaries = seat_names(t, request.store.players, state), await request.store.history.summaries(state.id)
    if page is None:
        await request.private(sheet_screen(t, state, names, summaries, None))
    else:
        await request.replace(sheet_screen(t, state, names, summaries, int(page)))
