"""What people and computer players are called."""

from bot.text import words
from bot.text.i18n import Translator
from data.players import Players
from okey.table.state import TableState

COMPUTER_NAMES = ("Pamuk", "Zeytin", "Tarçın", "Boncuk")


def player_name(t: Translator, players: Players, player: int) -> str:
    found = players[player]
    return (words.one_line(found.name) or "?") if found.user else t("Former player")


def seat_names(t: Translator, players: Players, state: TableState) -> tuple[str, ...]:
    return tuple(
        f"🤖{COMPUTER_NAMES[index]}" if seat.player is None else player_name(t, players, seat.player)
        for index, seat in enumerate(state.seats)
    )
