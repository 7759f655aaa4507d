"""A rack's prospects: a look ahead over all the wins that it could grow into.

A way to win is a piece in each slot of a shape. Its weight is the product of the chances of the tiles that
it lacks, and a rack's prospects are the sum of those weights. Unlike the distance, this knows that a gap
with four ways to fill it beats one with two, and that a second-best plan is worth keeping.
"""

from collections import Counter
from math import log
from typing import NamedTuple

from okey.solver.distance import SHAPES
from okey.solver.pieces import BORROW, FACE_AT, ONE, ONES, encode, pieces_of
from okey.tiles import FACES, Tile, Tiles, face_of, tile_for

_CHANCE = [0.0188 * ((copies + 0.31) / 2) ** 1.31 for copies in range(3)]
"""The weight of a missing tile, by how many of its copies are live. An okey could stand in even for none."""
_FLATTENING = 0.72
"""Each way's weight is raised to this power, which favours having many ways over having one good one."""
_NEGLIGIBLE = 0.02
"""Ways that weigh less than this share of the best one are not followed."""


class _Filling(NamedTuple):
    weight: float
    tiles: int
    one_okey: float
    two_okeys: float
    """The factors by which one okey, or two, in this slot's holes raise its weight."""


class Prospects:
    def __init__(self, tiles: Tiles, okey: Tile, live: Counter[Tile], pairs: bool) -> None:
        self._okey, self._pairs = okey, pairs
        self._chance = [_CHANCE[live[tile_for(face, okey)]] for face in FACES]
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
                if len(meld.faces) - piece.size > 2:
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
                # Tiles can come in either order, and a lone tile can still go several ways.
                freedom = 2.9 if piece.size == 1 else 1.4 if size - piece.size == 2 else 1.0
                fillings[size].append(_Filling(none * freedom, piece.tiles, one / none, two / none))
        for size, found in fillings.items():
            found.append(_Filling(0.01**size, 0, 1.0, 1.0))  # A slot that the rack has nothing for.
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
            self._ways[rest] = self._ways.get(rest, 0.0) + (total * (1.0, ones, twos)[self._okeys]) ** _FLATTENING

    def without(self, tile: Tile) -> float:
        """The prospects once a tile that is not an okey has gone, as a logarithm."""
        one = ONE[face_of(tile, self._okey)]
        field = 3 * one
        by_melds = sum([weight for unused, weight in self._ways.items() if unused & field])
        return log(by_melds + self._by_pairs(self._rack - one) ** _FLATTENING + 1e-30) / _FLATTENING

    def _by_pairs(self, rack: int) -> float:
        missing = 7 - (rack >> 1 & ONES).bit_count() - self._okeys
        if not self._pairs or missing > 4:
            return 0.0
        ways = [1.0] + [0.0] * 4  # The weight of getting twins for this many of the single tiles.
        for one, face in FACE_AT.items():
            if rack & one:
                for twins in (4, 3, 2, 1):
                    ways[twins] += ways[twins - 1] * self._chance[face]
        return 0.6 * ways[max(0, missing)]
