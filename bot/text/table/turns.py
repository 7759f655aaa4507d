"""Each seat's latest turn, told in one line."""

from collections.abc import Callable, Collection, Sequence

from bot.text import words
from bot.text.games.penalties import charges, fallen
from bot.text.i18n import N_, Translator
from bot.text.table.story import tell
from okey.moves import Add, Discard, Draw, Lay, Open, Swap, Take, TileMove
from okey.seats import HandSeat, hand_seats
from okey.views import Event, TableView
from okey.yuzbir.table import Opening, YuzbirTable

_PHRASES = {
    "draw": N_("drew"),
    "take": N_("took {tile}"),
    "discard": N_("discarded {tile}"),
    "declare": N_("finished with {tile}"),
    "show": N_("showed the indicator's twin (each opponent loses 1)"),
    "pass": N_("passed"),
    "return": N_("returned it"),
}
_MOST_TILES = 3
"""More are counted, not shown."""


def opening_text(t: Translator, opening: Opening) -> str:
    if opening.pairs:
        return t("opened with {count} pairs", count=opening.worth)
    return t("opened with {points}", points=opening.worth)


def _latest_turn(events: Sequence[Event], seat: HandSeat) -> list[int]:
    """Its places among the events. It may be still under way."""
    turn: list[int] = []
    for at in reversed(range(len(events))):
        if events[at].seat == seat:
            if turn and isinstance(events[at].move, Discard):
                break
            turn.append(at)
    return turn[::-1]


def _plays(t: Translator, table: TableView, turn: Sequence[Event]) -> list[str]:
    """All that went onto the table, by kind."""
    moves, parts = [event.move for event in turn], []
    if isinstance(table, YuzbirTable) and any(isinstance(move, Open) for move in moves):
        parts += [opening_text(t, opening) for opening in [table.openings[turn[0].seat]] if opening]
    if swaps := sum(isinstance(move, Swap) for move in moves):
        parts.append(t.plural("won {n} okey", "won {n} okeys", swaps))
    if laid := sum(len(move.groups) for move in moves if isinstance(move, Lay)):
        parts.append(t.plural("laid {n} group", "laid {n} groups", laid))
    added = [tile for move in moves if isinstance(move, Add) for tile in move.tiles]
    if len(added) > _MOST_TILES:
        parts.append(t("added {count} tiles", count=len(added)))
    elif added:
        parts.append(t("added {tiles}", tiles=words.signs(added, table.okey)))
    return parts


def _sentence(t: Translator, table: TableView, turn: Sequence[Event], who: Callable[[HandSeat], str]) -> str:
    if all(isinstance(event.move, Draw | Take | Discard) for event in turn):
        return " ".join(tell(t, turn, table.okey, who))
    phrases, plays = [], _plays(t, table, turn)
    for _, move, taken in turn:
        if move.word in _PHRASES:
            tile = move.tile if isinstance(move, TileMove) else taken
            phrases.append(t(_PHRASES[move.word], tile="" if tile is None else words.sign(tile, table.okey)))
        else:
            phrases += plays
            plays = []
    return t("{name} {moves}.", name=who(turn[0].seat), moves=t.all_of(phrases))


def last_turns(
    t: Translator, table: TableView, who: Callable[[HandSeat], str], timed_out: Collection[int] = ()
) -> dict[HandSeat, str]:
    """For the seats that have moved. `timed_out` holds the places of events that were made because time ran out."""
    text = {}
    for seat in hand_seats(table.seats):
        if turn := _latest_turn(table.events, seat):
            text[seat] = _sentence(t, table, [table.events[at] for at in turn], who)
            if turn[-1] in timed_out:
                text[seat] = t("⏰ Time ran out: {turn}", turn=text[seat])
            text[seat] += "".join(f" {fallen(t, charge, who)}" for charge in charges(table) if charge.at in turn)
    return text
