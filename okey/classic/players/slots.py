"""The slots of a winning shape, and the pieces that can fill them."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from okey import kernel
from okey.kernel.states import numbered
from okey.solver.distance import SHAPES
from okey.solver.pieces import ONE, ONES, Piece, pieces_of
from okey.tiles import Tiles, flatten

SIZES = (3, 4, 5)


class Slots(NamedTuple):
    """What is left of the shapes once slots of some sizes are filled."""

    free: int
    """The fewest that are still to fill."""
    after: dict[int, "Slots"]
    """By the size of the one that is filled next."""


@cache
def _slots(filled: tuple[int, ...]) -> Slots:
    rests = [Counter(shape) - Counter(filled) for shape in SHAPES if Counter(filled) <= Counter(shape)]
    after = {size: _slots(tuple(sorted((*filled, size)))) for rest in rests for size in rest}
    return Slots(min(rest.total() for rest in rests), after)


UNFILLED = _slots(())


class Fit(NamedTuple):
    """A piece in a slot of one size."""

    holes: int
    tiles: int
    size: int
    wanted: int
    """Every face that could go in a hole, as a rack."""
    faces: Tiles
    completions: tuple[Tiles, ...]


def _fits(piece: Piece) -> list[Fit]:
    by_size: dict[int, list[Tiles]] = {}
    for meld in piece.homes:
        by_size.setdefault(len(meld.faces), []).append(tuple(face for face in meld.faces if face not in piece.faces))
    return [
        Fit(size - piece.size, piece.tiles, size, sum({ONE[face] for face in flatten(found)}), piece.faces, (*found,))
        for size, found in by_size.items()
    ]


_FITS = {piece.tiles: _fits(piece) for piece in pieces_of(ONES)}
EMPTY = [Fit(size, 0, size, 0, (), ()) for size in SIZES]


@cache
def compiled_fits() -> "kernel.compiled.Fits":
    states = numbered(UNFILLED, lambda slots: (slots.free, [slots.after.get(size) for size in range(max(SIZES) + 1)]))
    return kernel.compiled.Fits(sorted(fits_of(ONES) + EMPTY), states)


def fits_of(rack: int) -> list[Fit]:
    return [fit for piece in pieces_of(rack) for fit in _FITS[piece.tiles]]
