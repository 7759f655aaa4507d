"""Posting a card in a channel."""

import logging

from bot.chat.core.chat import Chat
from bot.chat.core.controls import control
from bot.chat.core.find_stored_table import stored_state
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Screen, lines
from bot.hall.luck.cards import Card, LuckCards
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator, language_of, translator
from bot.text.luck import card_title, details, verdict
from data.players import Players

log = logging.getLogger(__name__)


def shared_screen(t: Translator, players: Players, card: Card) -> Screen:
    assert card.total
    match = t("Match {number} · {game}", number=card.state.id, game=t(WORDINGS[card.state.game_name].title))
    said = f"**{name_of(t, players, card.player)}**: {verdict(t, card.total, is_shared=True)}"
    return Screen(lines(f"### 🎲 {card_title(t, card.hands)}", said, *details(t, card.total), words.small(match)))


@control("share-luck")
async def _share(request: Request, table: str) -> None:
    async def post(card: Card) -> bool:
        return await request.public(shared_screen(request.public_t, request.store.players, card))

    check_asker_not_banned(request)
    await request.service(LuckCards).share(await stored_state(request, table), request.asker, post)


async def post_at_table(chat: Chat, card: Card) -> bool:
    """For the graphical table, which has no interaction to answer."""
    state = card.state
    t = translator(language_of(chat.store.servers.settings(state.server).language, state.locale))
    try:
        await chat.channel(state.channel).post(
            lambda: shared_screen(t, chat.store.players, card), f"l{state.id}-{card.player}-{card.hands}"
        )
    except DISCORD_FAULTS as fault:
        log.warning("server=%d table=%d a luck card was not posted: %s", state.server, state.id, describe(fault))
        return False
    return True
