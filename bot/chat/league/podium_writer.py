"""Announcing a season's podium, once its last match is over."""

import logging
from collections.abc import Callable

from bot.chat.league.podium_screen import podium_with_winners
from bot.chat.league.standings_screen import leaders_of
from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import DISCORD_FAULTS, describe, is_final
from bot.chat.messages.screen import Screen
from bot.text.i18n import Translator, language_of, translator
from data.league.seasons import Podium
from data.store import Store

log = logging.getLogger(__name__)


async def post_season_news(
    store: Store, channel_of: Callable[[int], Channel], podium: Podium, draw: Callable[[Translator], Screen], nonce: str
) -> None:
    """Where the season was closed, or else in the channel of the latest match. Raises a fault that may be temporary."""
    latest = next(iter(await store.history.matches(podium.server, 0, 1)), None)
    language = store.servers.settings(podium.server).language
    screen = draw(translator(language_of(language, latest.locale if latest else "")))
    for channel in filter(None, (podium.channel, *((latest.parent, latest.channel) if latest else ()))):
        try:
            await channel_of(channel).post(lambda: screen, nonce, pings=True)
            return
        except DISCORD_FAULTS as fault:
            if not is_final(fault):
                raise
            log.warning("server=%d a season's news was not posted: %s", podium.server, describe(fault))


async def post_podium(store: Store, channel_of: Callable[[int], Channel], podium: Podium) -> bool:
    """False if it is worth trying again."""
    server, season = podium.server, podium.season
    matches, leaders = await store.history.matches(server, 0, 1), await leaders_of(store, server, season)
    nobody_asked_and_nobody_scored = not podium.channel and not leaders
    if not matches or nobody_asked_and_nobody_scored:
        return True
    is_latest = (await store.seasons.current(server)).number == season + 1

    def draw(t: Translator) -> Screen:
        return Screen(podium_with_winners(t, store, server, season, leaders, names_next=is_latest))

    try:
        await post_season_news(
            store, channel_of, podium, draw, f"{matches[0].commitment[:12] or matches[0].id}s{season}"
        )
    except DISCORD_FAULTS as fault:
        log.warning("server=%d the podium was not posted: %s", server, describe(fault))
        return False
    return True
