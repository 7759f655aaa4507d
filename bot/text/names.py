"""What people and computer players are called."""

from bot.text import words
from bot.text.i18n import Translator
from data.players import Players
from okey.table.state import TableState

COMPUTER_NAMES = ("Pamuk", "Zeytin", "Tarçın", "Boncuk")
_COMPUTER = "🤖"


def player_name(t: Translator, players: Players, player: int) -> str:
    """Always readable, and never the same for two people of a server, or for a person and a computer player."""
    if players.is_forgotten(player):
        return t("Former player")
    name = words.one_line(players[player].name.replace(_COMPUTER, " "))
    if players.is_guest(player):
        return t("{name} (guest)", name=name)
    if not name:
        return t("Player {number}", number=player)
    order = players.namesakes(player).index(player)
    return f"{words.clip(name, 32)} ({order + 1})" if order else words.clip(name, 32)


def seat_names(t: Translator, players: Players, state: TableState) -> tuple[str, ...]:
    return tuple(
        f"{_COMPUTER}{COMPUTER_NAMES[index]}" if seat.player is None else player_name(t, players, seat.player)
        for index, seat in enumerate(state.seats)
    )


def involved_names(t: Translator, players: Players, state: TableState) -> dict[int, str]:
    """By player: those who sit at a table, and those who wait at it."""
    return {player: player_name(t, players, player) for player in state.involved}
