"""What people and computer players are called."""

from collections.abc import Mapping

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
    key = "seats", t, state.sitting
    names: tuple[str, ...] | None = players.names_shown.get(key)
    if names is None:
        names = players.names_shown[key] = tuple(
            f"{_COMPUTER}{COMPUTER_NAMES[index]}" if player is None else player_name(t, players, player)
            for index, player in enumerate(state.sitting)
        )
    return names


def involved_names(t: Translator, players: Players, state: TableState) -> Mapping[int, str]:
    """By player: those who sit at a table, and those who wait at it."""
    key = "involved", t, *state.involved
    names: Mapping[int, str] | None = players.names_shown.get(key)
    if names is None:
        names = players.names_shown[key] = {player: player_name(t, players, player) for player in state.involved}
    return names
