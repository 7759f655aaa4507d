"""The part of a review that tells its reader's luck and errors in the whole match."""

from bot.chat.messages.screen import Row, button, control_id, lines
from bot.hall.luck.cards import Card
from bot.text import words
from bot.text.i18n import Translator
from bot.text.learn.drills import DRILLS, deck_text
from bot.text.luck import SHARE, WITHHELD, card_title, details, verdict


def card_part(t: Translator, card: Card) -> tuple[str, Row]:
    if card.total is None:
        return words.small(t(WITHHELD)), []
    deck = card.deck
    text = lines(
        f"🎲 **{card_title(t, card.hands)}**",
        verdict(t, card.total),
        *map(words.small, details(t, card.total)),
        words.small(deck_text(t, deck.size, deck.due)) if deck.size else None,
    )
    buttons = [button(t(SHARE), control_id("share-luck", card.state.id), emoji="🎲")] if card.may_share else []
    if deck.due:
        buttons.append(button(f"{t(DRILLS)} ({deck.due})", control_id("drill"), emoji="🎯"))
    return text, buttons
