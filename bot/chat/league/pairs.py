"""Showing the season's most one-sided pairs."""

from bot.chat.core.moderators import check_moderator
from bot.chat.core.request import Request
from bot.chat.league.pairs_screen import pairs_screen
from bot.text.games import WORDINGS


async def show_pairs(request: Request) -> None:
    check_moderator(request)
    store = request.store
    season = (await store.seasons.current(request.server)).number
    pairs = {game: await store.league.one_sided(request.server, game, season) for game in WORDINGS}
    await request.private(pairs_screen(request.t, store.players, season, pairs))
