"""The most valuable way to share a rack's tiles among competing uses."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from okey.solver.pieces import ONES

T = TypeVar("T")

OKEY = 1 << 3 * 52
"""The field that counts okeys."""
_PLACES = 64
_TILES = ONES + OKEY
_ALL_PLACES = sum(OKEY << 3 * (place + 1) for place in range(_PLACES))
_BORROW = (_TILES + _ALL_PLACES) << 2


def place(index: int) -> int:
    """A field for something that only one use can have, such as a group on the table."""
    return OKEY << 3 * (index + 1)


class Use(NamedTuple, Generic[T]):
    needs: int
    worth: int
    what: T


def best_packing(have: int, uses: Iterable[Use[T]]) -> tuple[int, Sequence[Use[T]]]:
    """The greatest total worth, and the uses that give it. A use may be chosen twice.

    The lowest tile is either in a use or left out. Many choices lead to the same rest, which is solved once.
    """
    starting: dict[int, list[Use[T]]] = {}
    wanted = 0
    for use in uses:
        held = (use.needs | use.needs >> 1) & _TILES
        starting.setdefault(held & -held, []).append(use)
        wanted |= use.needs | use.needs >> 1
    wanted &= _TILES + _ALL_PLACES
    solved: dict[int, tuple[int, tuple[Use[T], ...]]] = {}

    def solve(rest: int) -> tuple[int, tuple[Use[T], ...]]:
        held = (rest | rest >> 1) & _TILES
        if not held:
            return 0, ()
        if found := solved.get(rest):
            return found
        lowest = held & -held
        best = solve(rest & ~(3 * lowest))
        for use in starting.get(lowest, ()):
            left = rest - use.needs
            if not left & _BORROW:
                worth, chosen = solve(left)
                if worth + use.worth > best[0]:
                    best = worth + use.worth, (use, *chosen)
        solved[rest] = best
        return best

    return solve((have + _ALL_PLACES) & 3 * wanted)
