"""What a rack would be worth with one more tile, for every tile at once.

A *hope* is a use that lacks one tile. Packing the rack anew around each hope would repeat nearly all the work. So one
sweep, from the lowest tile up, carries every good way to pack the tiles behind it, and tries each hope where it starts.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Protocol

from okey import kernel
from okey.solver.packing import ALL_PLACES, OKEY, OVERDRAWN, TILES
from okey.solver.pieces import ONES
from okey.tiles import FACES

Claim = tuple[int, int]
"""A use as what it needs, counted as in `packing`, and its worth."""
Hope = tuple[int, Sequence[tuple[int, int]]]
"""What it needs of the rack, and each face that would complete it, with its worth then."""


def _fields(needs: int) -> int:
    return (needs | needs >> 1) & (TILES + ALL_PLACES)


def _lowest(needs: int) -> int:
    held = _fields(needs)
    return held & -held


def _needed_from(needs: dict[int, list[int]]) -> dict[int, int]:
    """For each field, a mask of all that is needed by what starts there or later."""
    masks, needed = {}, 0
    for lowest in sorted(needs, reverse=True):
        for each in needs[lowest]:
            needed |= each
        masks[lowest] = 3 * _fields(needed)
    return masks


class Lookahead(Protocol):
    """For a rack and its parts, which share what has been solved."""

    def worth(self, rack: int, /) -> int: ...

    def packing(self, rack: int, /) -> list[Claim]: ...

    def with_each(self, rack: int, slack: int, /) -> list[int]:
        """By face. Packings that have fallen `slack` behind the best are dropped, as one tile will not make it up."""


def look_ahead(uses: Iterable[Claim], hopes: Iterable[Hope] = ()) -> Lookahead:
    return kernel.compiled.Lookahead(uses, hopes) if kernel.IS_BUILT else _Sweep(uses, hopes)


class _Sweep:
    def __init__(self, uses: Iterable[Claim], hopes: Iterable[Hope]) -> None:
        self._uses: defaultdict[int, list[Claim]] = defaultdict(list)
        self._hopes: defaultdict[int, list[int]] = defaultdict(list)
        self._completions: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for use in uses:
            self._uses[_lowest(use[0])].append(use)
        for needs, completions in hopes:
            self._completions[needs] += completions
        for needs in self._completions:
            self._hopes[_lowest(needs) if needs & 3 * ONES else 0].append(needs)
        self._tileless = self._hopes.pop(0, [])
        used = {lowest: [needs for needs, _ in uses] for lowest, uses in self._uses.items()}
        self._starts, self._masks = sum(used), _needed_from(used)
        both = {lowest: used.get(lowest, []) + self._hopes[lowest] for lowest in {*used, *self._hopes}}
        self._stops = [stop for stop in sorted(_needed_from(both).items()) if stop[0] < OKEY]
        self._solved: dict[int, int] = {}

    def _solve(self, rest: int) -> int:
        held = (rest | rest >> 1) & self._starts
        if not held:
            return 0
        lowest = held & -held
        rest &= self._masks[lowest]
        best = self._solved.get(rest)
        if best is None:
            best = self._solve(rest & ~(3 * lowest))
            for needs, worth in self._uses[lowest]:
                if not (left := rest - needs) & OVERDRAWN and (total := worth + self._solve(left)) > best:
                    best = total
            self._solved[rest] = best
        return best

    def worth(self, rack: int) -> int:
        return self._solve(rack + ALL_PLACES)

    def packing(self, rack: int) -> list[Claim]:
        rest, chosen = rack + ALL_PLACES, []
        while best := self._solve(rest):
            lowest = _lowest(rest & 3 * self._starts)
            for needs, worth in self._uses[lowest]:
                if not (left := rest - needs) & OVERDRAWN and worth + self._solve(left) == best:
                    chosen.append((needs, worth))
                    rest = left
                    break
            else:
                rest &= ~(3 * lowest)
        return chosen

    def with_each(self, rack: int, slack: int) -> list[int]:
        solve, whole = self._solve, rack + ALL_PLACES
        now = solve(whole)
        around = {needs: solve(whole - needs) for needs in self._tileless if not (whole - needs) & OVERDRAWN}
        ways = {whole: 0}
        for lowest, mask in self._stops:
            if not rack & (field := 3 * lowest):
                continue
            hopes, uses, mask = self._hopes[lowest], self._uses.get(lowest, ()), mask & ~field
            waiting, ways = list(ways.items()), {}
            for rest, behind in waiting:
                if rest & field:
                    for needs in hopes:
                        if not (left := rest - needs) & OVERDRAWN:
                            total = behind + solve(left)
                            if total > around.get(needs, -1):
                                around[needs] = total
                    for needs, worth in uses:
                        if not (left := rest - needs) & OVERDRAWN and behind + worth + solve(left) > now - slack:
                            waiting.append((left, behind + worth))
                if behind > ways.get(rest := rest & mask, -1) and behind + solve(rest) > now - slack:
                    ways[rest] = behind
        best = [now] * len(FACES)
        for needs, others in around.items():
            for face, worth in self._completions[needs]:
                if others + worth > best[face]:
                    best[face] = others + worth
        return best
