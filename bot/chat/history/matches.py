"""Listing recent matches, and the hands of one."""

from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.history.history_screen import HANDS_PAGE, MATCHES_PAGE, hands_screen, matches_screen
from bot.text.i18n import N_
from bot.text.user_error import UserError


@control("history")
async def history(request: Request, page: str = "0") -> None:
    matches = await request.store.history.matches(request.server, int(page) * MATCHES_PAGE, MATCHES_PAGE + 1)
    earned = {state.id: await request.store.league.earned(state.id) for state in matches[:MATCHES_PAGE]}
    await request.replace(matches_screen(request.t, request.store.players, matches, earned, int(page)))


@control("hands")
async def hands(request: Request, table: str | None = None, page: str = "0") -> None:
    store, id = request.store, int(table or request.values[0])
    state = await store.history.state(request.server, id)
    if state is None or state.match is None or state.is_sealed:
        raise UserError(N_("This server has no such match. `/league history` lists them."))
    summaries, earned = await store.history.summaries(id), await store.league.earned(id)
    last_page = max(0, len(summaries) - 1) // HANDS_PAGE
    await request.replace(hands_screen(request.t, store.players, state, summaries, earned, min(int(page), last_page)))
