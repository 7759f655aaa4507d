"""How many tiles a rack is from a win.

Fourteen tiles in melds of three to five always have one of three shapes. The distance is what is
missing once the most tiles are fitted into one of them, a piece to each slot.
"""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from typing import NamedTuple

from okey import kernel
from okey.kernel.states import numbered
from okey.solver.pieces import BORROW, KINDS, ONES, Piece, pieces_of

SHAPES = ((3, 3, 4, 4), (3, 3, 3, 5), (4, 5, 5))


class _Slots(NamedTuple):
    """What is left of the shapes once some kinds of piece are placed."""

    free: int
    after: tuple["_Slots | None", ...]


def _fits(kind: int, slot: int) -> bool:
    length, is_run = KINDS[kind]
    return length <= slot and (is_run or slot < 5)


@cache
def _slots(kinds: tuple[int, ...]) -> _Slots | None:
    free = [
        len(shape) - len(kinds)
        for shape in SHAPES
        if any(all(map(_fits, kinds, slots)) for slots in set(permutations(shape, len(kinds))))
    ]
    if not free:
        return None
    return _Slots(max(free), tuple(_slots(tuple(sorted((*kinds, kind)))) for kind in range(len(KINDS))))


_EMPTY = _slots(())


def _most(rack: int, pieces: list[Piece], start: int, slots: _Slots, best: int, enough: int) -> int:
    """The most tiles that fit the free slots, or `best` if that is more. It stops at `enough`."""
    free, after = slots
    if free > best:
        best = free  # Any lone tile fits any slot.
    for index in range(start, len(pieces)):
        size, tiles, kind, _, _, _ = pieces[index]
        if size * free <= best or best >= enough:  # Later pieces are no larger.
            break
        rest = rack - tiles
        if not rest & BORROW and (left := after[kind]):
            best = size + _most(rest, pieces, index, left, best - size, enough - size)
    return best


@cache
def _compiled_most() -> Callable[[int, int, int], int]:
    assert _EMPTY
    return kernel.compiled.Pieces(pieces_of(ONES), numbered(_EMPTY, lambda slots: slots)).most


def melds_distance(rack: int, okeys: int, below: int = 14) -> int:
    """The distance to a win by melds, or `below` if it is no less. Spare tiles are ignored."""
    assert _EMPTY
    needed = 14 - okeys
    if kernel.IS_BUILT:
        fitted = _compiled_most()(rack, needed - below, needed)
    else:
        fitted = _most(rack, pieces_of(rack), 0, _EMPTY, needed - below, needed)
    return max(0, needed - fitted)


def pairs_distance(rack: int, okeys: int) -> int:
    pairs = min(7, (rack >> 1 & ONES).bit_count())
    singles = min(7 - pairs, (rack & ONES).bit_count())
    return max(0, 14 - okeys - 2 * pairs - singles)


def distance(rack: int, okeys: int, pairs: bool = True, below: int = 14) -> int:
    """The fewest tiles that would have to turn wild for a win, or `below` if that is no less."""
    return melds_distance(rack, okeys, min(below, pairs_distance(rack, okeys)) if pairs else below)


def fitted_pieces(rack: int) -> list[Piece]:
    """The pieces of two tiles or more by which `melds_distance` counts."""
    assert _EMPTY
    pieces, slots, chosen = pieces_of(rack), _EMPTY, []
    most = _most(rack, pieces, 0, slots, 0, 14)
    for index, piece in enumerate(pieces):
        while piece.size > 1 and not (rack - piece.tiles) & BORROW and (left := slots.after[piece.kind]):
            if piece.size + _most(rack - piece.tiles, pieces, index, left, 0, 14) < most:
                break
            rack, slots, most = rack - piece.tiles, left, most - piece.size
            chosen.append(piece)
    return chosen
