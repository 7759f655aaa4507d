"""Turns that timed out, in words."""

from collections.abc import Sequence

from bot.text import words
from bot.text.i18n import Translator
from okey.moves import Declare, Discard
from okey.seats import TableSeat
from okey.table.views import PublicView


def timeout_lines(t: Translator, view: PublicView, names: Sequence[str]) -> list[str]:
    """A line for each seat whose latest turn timed out, oldest first. The names are by the table's seats."""
    if view.hand is None:
        return []
    parts, okey = [], view.hand.okey
    for seat, move in view.time_outs.items():
        name = names[seat]
        match move:
            case Discard(tile):
                parts.append(t("⏰ {name} timed out: {tile} was discarded.", name=name, tile=words.sign(tile, okey)))
            case Declare(tile):
                parts.append(t("⏰ {name} timed out: declared with {tile}.", name=name, tile=words.sign(tile, okey)))
            case _:
                parts.append(t("⏰ {name} timed out.", name=name))
    return parts


def own_timeout(t: Translator, view: PublicView, seat: TableSeat) -> str | None:
    """For a player's rack, until their seat's next move."""
    if view.hand is None or seat not in view.time_outs:
        return None
    match view.time_outs[seat]:
        case Discard(tile):
            return t("⏰ You timed out: {tile} was discarded.", tile=words.sign(tile, view.hand.okey))
        case Declare(tile):
            return t("⏰ You timed out: declared with {tile}.", tile=words.sign(tile, view.hand.okey))
    return t("⏰ You timed out.")
