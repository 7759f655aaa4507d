"""Finishing a hand of 101 with a last tile of the player's choice."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from okey.errors import IllegalMove, Rule
from okey.hand import put
from okey.moves import Discard, Lay, Move
from okey.plans import Play
from okey.tiles import Tile, face_of, without
from okey.yuzbir.hand import imagine
from okey.yuzbir.opening import least_openings
from okey.yuzbir.placing import additions, layable, single_moves, swaps, tiles_of
from okey.yuzbir.table import Opening, YuzbirView
from okey.yuzbir.whole_opening import fullest_openings

_Moves = tuple[Move, ...]


def _all_but(view: YuzbirView, last: Tile) -> _Moves | None:
    """Lays and additions that leave only this tile. The lowest of the others must go somewhere, so it goes first."""
    okey, earlier = view.table.okey, len(view.table.groups)
    hopeless = set()

    def place(view: YuzbirView) -> _Moves | None:
        rest = replace(view, rack=tuple(sorted(without(view.rack, last))))
        if not rest.rack:
            return ()
        if (position := (rest.rack, view.table.groups[:earlier])) in hopeless:
            return None
        lowest = min(rest.rack, key=lambda tile: (tile == okey, face_of(tile, okey)))
        numbers = range(1, (len(view.table.groups) if lowest == okey else earlier) + 1)
        ways: list[Move] = [Lay((group,)) for group in layable(rest)]
        ways += [adds[0] for number in numbers for adds in additions(rest, number) if len(adds) == 1]
        for move in ways:
            if lowest in tiles_of(move) and (later := place(imagine(view, move))) is not None:
                return (move, *later)
        hopeless.add(position)
        return None

    return place(view) if last in view.rack else None


def _starting_with(firsts: Iterable[Move], view: YuzbirView, last: Tile) -> _Moves | None:
    for first in firsts:
        if (later := _freely(imagine(view, first), last)) is not None:
            return (first, *later)
    return None


def _freely(view: YuzbirView, last: Tile) -> _Moves | None:
    """For one who has opened and owes no taken tile. Swaps lose nothing by coming first."""
    moves = _all_but(view, last)
    return _starting_with(swaps(view), view, last) if moves is None else moves


def _openings(view: YuzbirView, last: Tile) -> Iterator[Move]:
    """Of each kind with which the rack could finish had it opened already. Never one that voids the hand."""
    table = view.table
    for pairs in (False,) if table.pairs_would_void else (False, True):
        opened = replace(table, openings=put(table.openings, view.seat, Opening(pairs, 0, 0)), taken=None)
        if _freely(replace(view, table=opened), last) is not None:
            yield from least_openings(view, pairs)


def _search(view: YuzbirView, last: Tile) -> _Moves | None:
    if not view.table.openings[view.seat] and view.table.rules.wait_after_opening:
        openings = fullest_openings(view, last) if last in view.rack else ()
        return next(((opening,) for opening in openings if len(view.rack) + opening.gain == 1), None)
    if view.table.must_wait(view.seat):
        return None
    if not view.table.openings[view.seat]:
        return _starting_with(_openings(view, last), view, last)
    return _freely(view, last) if view.table.taken is None else _starting_with(single_moves(view), view, last)


def finish_with(view: YuzbirView, last: Tile, best: Play | None) -> _Moves:
    """The moves that end the hand by discarding this tile, given the rack's best play. Raises IllegalMove."""
    if view.must_draw:
        raise IllegalMove(Rule.DRAW_FIRST)
    if best and best.finishes:
        moves = best.moves if best.left == (last,) else _search(view, last)
        if moves is not None:
            return (*moves, Discard(last))
    if last not in view.rack:
        raise IllegalMove(Rule.NOT_ON_RACK, tile=last)
    if best and best.finishes:
        raise IllegalMove(Rule.WRONG_LAST_TILE, tile=best.left[0])
    raise IllegalMove(Rule.CANNOT_FINISH)
