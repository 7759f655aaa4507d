"""Posting the result of a challenge, or of a week, once."""

import logging

from bot.chat.challenge.screens import result_screen
from bot.chat.core.chat import Chat
from bot.chat.messages.faults import DISCORD_FAULTS, describe, is_final
from bot.hall.challenge.results import Results
from bot.hall.challenge.weekly import Weekly
from bot.text.i18n import language_of, translator
from data.challenge.challenges import Challenge

log = logging.getLogger(__name__)


async def post_result(chat: Chat, challenge: Challenge) -> bool:
    """False if it should be tried again. Nothing is posted of one that nobody took up."""
    services, settings, week = chat.hall.services, chat.store.servers.settings(challenge.server), challenge.week
    channel = settings.weekly_channel if week else challenge.terms.channel
    board = await services[Results].board(challenge, 0)
    was_played = any(board.played.values()) if week else len(board.played) > 1
    if channel is None or not was_played:
        return True
    ladder = await services[Weekly].ladder(challenge.server, week + 7) if week else []
    t = translator(language_of(settings.language, challenge.terms.locale))
    try:
        await chat.channel(channel).post(
            lambda: result_screen(t, chat.store.players, board, ladder), f"c{challenge.id}"
        )
    except DISCORD_FAULTS as fault:
        log.warning(
            "server=%d challenge=%d its result was not posted: %s", challenge.server, challenge.id, describe(fault)
        )
        return is_final(fault)
    return True
