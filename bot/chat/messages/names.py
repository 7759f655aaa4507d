"""A player's name, ready to stand in a message."""

from bot.text import words
from bot.text.i18n import Translator
from bot.text.names import player_name
from data.players import Players


def name_of(t: Translator, players: Players, player: int) -> str:
    return words.escape(player_name(t, players, player))
