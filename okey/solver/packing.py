"""The most valuable way to share a rack's tiles among competing uses."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from okey import kernel
from okey.solver.pieces import ONES

T = TypeVar("T")

OKEY = 1 << 3 * 52
"""The field that counts okeys."""
_PLACES = 2 * 42  # Both ends of as many groups as four racks of 101 can make.
TILES = ONES + OKEY
ALL_PLACES = sum(OKEY << 3 * (place + 1) for place in range(_PLACES))
OVERDRAWN = (TILES + ALL_PLACES) << 2


def place(index: int) -> int:
    """A field for something that only one use can have, such as a group on the table."""
    return OKEY << 3 * (index + 1)


class Use(NamedTuple, Generic[T]):
    needs: int
    worth: int
    what: T


Packing = tuple[int, tuple[Use[T], ...]]
"""The greatest total worth, and the uses that give it. A use may be chosen twice."""


def packer(uses: Iterable[Use[T]]) -> Callable[[int], Packing[T]]:
    """A function from a rack to its best packing.

    The lowest tile is either in a use or left out. Many choices lead to the same rest, which is solved once,
    and more of them do once the rest is rid of whatever no later use needs.
    """
    if kernel.IS_BUILT:
        compiled = kernel.compiled.Lookahead(uses)
        return lambda rack: (compiled.worth(rack), tuple(compiled.thrifty_packing(rack)))
    starting: dict[int, list[Use[T]]] = {}
    for use in uses:
        held = (use.needs | use.needs >> 1) & TILES
        starting.setdefault(held & -held, []).append(use)
    needed_from, needed = {}, 0
    for lowest in sorted(starting, reverse=True):
        for use in starting[lowest]:
            needed |= use.needs | use.needs >> 1
        needed_from[lowest] = 3 * (needed & (TILES + ALL_PLACES))
    search = _Search(starting, needed_from)
    return lambda rack: search.solve(rack + ALL_PLACES)


class _Search(Generic[T]):
    """Not a closure that calls itself, which would be a circle, and keep all it found until the next collection."""

    def __init__(self, starting: dict[int, list[Use[T]]], needed_from: dict[int, int]) -> None:
        self._starting, self._starts, self._needed_from = starting, sum(starting), needed_from
        self._solved: dict[int, Packing[T]] = {}

    def solve(self, rest: int) -> Packing[T]:
        held = (rest | rest >> 1) & self._starts
        if not held:
            return 0, ()
        lowest = held & -held
        rest &= self._needed_from[lowest]
        if found := self._solved.get(rest):
            return found
        best = self.solve(rest & ~(3 * lowest))
        for use in self._starting[lowest]:
            left = rest - use.needs
            if not left & OVERDRAWN:
                worth, chosen = self.solve(left)
                if worth + use.worth > best[0]:
                    best = worth + use.worth, (use, *chosen)
        self._solved[rest] = best
        return best


def best_packing(rack: int, uses: Iterable[Use[T]]) -> Packing[T]:
    return packer(uses)(rack)
