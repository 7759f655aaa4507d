"""Announcing a season's podium, once its last match is over."""

import logging
from collections.abc import Callable

from bot.chat.faults import DISCORD_FAULTS, describe, is_final
from bot.chat.screens.league import leaders_of, podium_text
from bot.chat.screens.screen import Screen
from bot.chat.writers.channel import Channel
from bot.text.i18n import language_of, translator
from data.seasons import Podium
from data.store import Store

log = logging.getLogger(__name__)


async def post_podium(store: Store, channel_of: Callable[[int], Channel], podium: Podium) -> bool:
    """Where the season was closed, or else in the channel of the latest match. False if it is worth trying again."""
    server, season = podium.server, podium.season
    matches, leaders = await store.history.matches(server, 0, 1), await leaders_of(store, server, season)
    nobody_asked_and_nobody_scored = not podium.channel and not leaders
    if not matches or nobody_asked_and_nobody_scored:
        return True
    latest = matches[0]
    t = translator(language_of(store.servers.settings(server).language, latest.locale))
    is_latest = (await store.seasons.current(server)).number == season + 1
    screen = Screen(podium_text(t, store.players, season, leaders, names_next=is_latest))
    for channel in filter(None, (podium.channel, latest.parent, latest.channel)):
        try:
            await channel_of(channel).post(lambda: screen, f"{latest.commitment[:12]}s{season}")
            break
        except DISCORD_FAULTS as fault:
            log.warning("server=%d the podium was not posted: %s", server, describe(fault))
            if not is_final(fault):
                return False
    return True
