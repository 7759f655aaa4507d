"""Moves, told in sentences."""

from collections.abc import Callable, Mapping, Sequence

from bot.text import words
from bot.text.games.penalties import charges, fallen
from bot.text.i18n import N_, Translator
from okey.moves import Add, Discard, Draw, GroupsMove, Swap, Take, TileMove
from okey.seats import HandSeat
from okey.tiles import Tile
from okey.views import Event, TableView

_SENTENCES = {
    "draw": N_("{name} drew from the stock."),
    "take": N_("{name} took {tile}."),
    "discard": N_("{name} discarded {tile}."),
    "declare": N_("{name} declared, with {tile} in the centre."),
    "show": N_("{name} showed the indicator's twin: each opponent loses 1."),
    "pass": N_("{name} passed."),
    "return": N_("{name} returned {tile}."),
    "open": N_("{name} opened with {tiles}."),
    "lay": N_("{name} laid {tiles}."),
    "add": N_("{name} added {tiles} to group {group}."),
    "swap": N_("{name} swapped {tile} for the okey in group {group}."),
}


def tell(
    t: Translator,
    events: Sequence[Event],
    okey: Tile,
    who: Callable[[HandSeat], str],
    notes: Mapping[int, str] | None = None,
) -> list[str]:
    """A draw or a take shares its sentence with the discard that follows it. `notes` go by an event's index."""
    parts: list[str] = []
    before = None
    for at, event in enumerate(events):
        move, name = event.move, who(event.seat)
        tile = move.tile if isinstance(move, TileMove | Swap) else event.tile
        facts: dict[str, object] = {"name": name, "tile": "" if tile is None else words.sign(tile, okey)}
        if isinstance(move, GroupsMove):
            facts["tiles"] = words.grouped(move.groups, okey)
        if isinstance(move, Add):
            facts["tiles"] = words.signs(move.tiles, okey)
        if isinstance(move, Add | Swap):
            facts["group"] = move.group
        if isinstance(move, Discard) and before and isinstance(before.move, Draw):
            parts[-1] = t("{name} drew, and discarded {tile}.", **facts)
        elif isinstance(move, Discard) and before and isinstance(before.move, Take) and before.tile is not None:
            parts[-1] = t("{name} took {taken}, and discarded {tile}.", taken=words.sign(before.tile, okey), **facts)
        else:
            parts.append(t(_SENTENCES[move.word], **facts))
        if notes and at in notes:
            parts[-1] += f" {notes[at]}"
        before = event
    return parts


def tell_since(t: Translator, table: TableView, first: int, who: Callable[[HandSeat], str]) -> list[str]:
    """The events from one on, each with the penalty that it brought."""
    notes = {charge.at - first: fallen(t, charge, who) for charge in charges(table)}
    return tell(t, table.events[first:], table.okey, who, notes)
