"""Announcing a season that has ended by the calendar."""

import logging
from collections.abc import Callable

from bot.chat.faults import DISCORD_FAULTS, describe
from bot.chat.screens.league import podium_text
from bot.chat.screens.screen import Screen
from bot.chat.writers.channel import Channel
from bot.text.i18n import language_of, translator
from data.store import Store

log = logging.getLogger(__name__)


async def post_podium(store: Store, channel_of: Callable[[int], Channel], server: int, season: int) -> None:
    """In the channel of the latest match. A server that has never played is not disturbed."""
    matches = await store.history.matches(server, 0, 1)
    if not matches:
        return
    latest = matches[0]
    t = translator(language_of(store.servers.settings(server).language, latest.locale))
    screen = Screen(await podium_text(t, store, server, season))
    for channel in filter(None, (latest.parent, latest.channel)):
        try:
            await channel_of(channel).post(lambda: screen, f"{latest.commitment[:12]}s{season}")
            return
        except DISCORD_FAULTS as fault:
            log.warning("server=%d the podium was not posted: %s", server, describe(fault))
