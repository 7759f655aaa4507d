"""The review's card of luck and errors."""

from bot.hall.luck.cards import Card
from bot.text.i18n import Translator
from bot.text.learn.drills import deck_text
from bot.text.luck import TITLE, WITHHELD, card_title, details, verdict
from bot.web.protocol import server_messages


def luck_part(t: Translator, card: Card) -> server_messages.LuckCard:
    if card.total is None:
        return server_messages.LuckCard(title=t(TITLE), verdict=t(WITHHELD), details=[], may_share=False, drill=None)
    deck = card.deck
    return server_messages.LuckCard(
        title=card_title(t, card.hands),
        verdict=verdict(t, card.total),
        details=[*details(t, card.total), *[deck_text(t, deck.size, deck.due)] * bool(deck.size)],
        may_share=card.may_share and card.state.solo is None,
        drill=deck.first,
    )
