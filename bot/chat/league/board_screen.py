"""The standings that stay in a channel."""

import hashlib

from bot.chat.league.standings_screen import standings_screen
from bot.chat.messages.screen import Screen, lines
from bot.text import words
from bot.text.i18n import language_of, translator
from data.store import Store


async def board_screen(store: Store, server: int, game: str, locale: str) -> Screen:
    """The present season's first page. Its buttons answer privately, so nobody turns the page for everyone."""
    season = (await store.seasons.current(server)).number
    rows = await store.league.standings(server, game, season)
    t = translator(language_of(store.servers.settings(server).language, locale))
    screen = standings_screen(t, store.players, rows, game, season, season, 0, None, False)
    return screen._replace(text=lines(screen.text, words.small(t("These standings keep themselves up to date."))))


def digest_of(screen: Screen) -> str:
    return hashlib.sha256(repr((screen.text, screen.rows)).encode()).hexdigest()[:32]
