"""A rack's prospects: a look ahead over all the wins that it could grow into.

A way to win is a piece in each slot of a shape. Its weight is the product of the chances of the tiles that
it lacks, and a rack's prospects are the sum of those weights. Unlike the distance, this knows that a gap
with four ways to fill it beats one with two, and that a second-best plan is worth keeping.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from okey.solver.distance import SHAPES
from okey.solver.pieces import BORROW, FACE_AT, ONE, ONES, encode, pieces_of
from okey.tiles import Tile, Tiles, face_of

_NEGLIGIBLE = 0.004
"""Ways that weigh less than this share of the best one are not followed."""


class _Filling(NamedTuple):
    weight: float
    tiles: int
    one_okey: float
    two_okeys: float
    """The factors by which one okey, or two, in this slot's holes raise its weight."""


class Prospects:
    def __init__(self, tiles: Tiles, okey: Tile, chance: Sequence[float], pairs: float) -> None:
        """`chance` is that of getting each face in time. `pairs` weighs wins by pairs: 0 forbids them."""
        self._okey, self._chance, self._pairs = okey, chance, pairs
        self._rack, self._okeys = encode(tiles, okey)
        self._ways: dict[int, float] = {}
        """The weight of the ways to win, by the tiles that they leave unused."""
        self._floor = 0.0
        fillings = self._fillings()
        for shape in SHAPES:
            slots = [fillings[size] for size in shape]
            ceilings = [1.0]
            for slot in reversed(slots[1:]):
                ceilings.insert(0, ceilings[0] * slot[0].weight)
            self._follow(slots, ceilings, 0, 0, self._rack, 1.0, 0.0, 0.0)

    def _fillings(self) -> dict[int, list[_Filling]]:
        fillings: dict[int, list[_Filling]] = {3: [], 4: [], 5: []}
        for piece in pieces_of(self._rack):
            sums: dict[int, list[float]] = {}
            for meld in piece.homes:
                if len(meld.faces) - piece.size > 2 and piece.size < 2:
                    continue
                none, one, two = 1.0, 0.0, 0.0
                for face in meld.faces:
                    if face not in piece.faces:
                        chance = self._chance[face]
                        none, one, two = none * chance, one * chance + none, two * chance + one
                total = sums.setdefault(len(meld.faces), [0.0, 0.0, 0.0])
                total[0] += none
                total[1] += one
                total[2] += two
            for size, (none, one, two) in sums.items():
                fillings[size].append(_Filling(none, piece.tiles, one / none, two / none))
        for size, found in fillings.items():
            found.append(_Filling(1e-3**size, 0, 1.0, 1.0))  # A slot that the rack has nothing for.
            found.sort(reverse=True)
        return fillings

    def _follow(
        self,
        slots: list[list[_Filling]],
        ceilings: list[float],
        depth: int,
        start: int,
        rack: int,
        weight: float,
        one: float,
        two: float,
    ) -> None:
        slot, last = slots[depth], depth == len(slots) - 1
        ceiling = weight * ceilings[depth]
        for index in range(start, len(slot)):
            factor, tiles, one_here, two_here = slot[index]
            if ceiling * factor < self._floor:
                break
            rest = rack - tiles
            if rest & BORROW:
                continue
            total, ones, twos = weight * factor, one + one_here, two + two_here + one * one_here
            if not last:
                following = index if slots[depth + 1] is slot else 0
                self._follow(slots, ceilings, depth + 1, following, rest, total, ones, twos)
                continue
            self._floor = max(self._floor, total * _NEGLIGIBLE)
            self._ways[rest] = self._ways.get(rest, 0.0) + total * (1.0, ones, twos)[self._okeys]

    def whole(self) -> float:
        return sum(self._ways.values()) + self._by_pairs(self._rack)

    def without(self, tile: Tile) -> float:
        """The prospects once a tile that is not an okey has gone."""
        one = ONE[face_of(tile, self._okey)]
        field = 3 * one
        by_melds = sum([weight for unused, weight in self._ways.items() if unused & field])
        return by_melds + self._by_pairs(self._rack - one) + 1e-30

    def _by_pairs(self, rack: int) -> float:
        missing = 7 - (rack >> 1 & ONES).bit_count() - self._okeys
        if not self._pairs or not 0 < missing < 4:
            return self._pairs * (missing <= 0)
        singles = [self._chance[face] for one, face in FACE_AT.items() if rack & one]
        return self._pairs * comb(len(singles), missing) * (sum(singles) / len(singles)) ** missing
