"""A rack's prospects: a look ahead over all the wins that it could grow into.

A way to win is a piece in each slot of a shape. Its weight is the product of the chances of the tiles that
it lacks, and a rack's prospects are the sum of those weights. Unlike the distance, this knows that a gap
with four ways to fill it beats one with two, and that a second-best plan is worth keeping.
"""

from collections.abc import Sequence
from math import log

from okey.classic.players.slots import EMPTY, SIZES, UNFILLED, Fit, Slots, compiled_fits, fits_of
from okey.classic.players.weights import Ways
from okey.solver.pieces import BORROW, FACE_AT, ONE, ONES
from okey.tiles import FACES

# These three only bound the work.
_NEGLIGIBLE = 0.02
"""Ways that weigh less than this share of the best one are not followed."""
_MOST_HOLES = 2
"""A piece with more holes counts as an empty slot."""
_MOST_TWINS = 4
"""Seven pairs are not counted while they lack more tiles."""


class Prospects:
    def __init__(self, rack: int, okeys: int, copies: Sequence[int], pairs: bool, ways: Ways) -> None:
        """`copies` counts the live tiles of each face."""
        self._rack, self._okeys, self._copies, self._pairs = rack, okeys, copies, pairs
        self._use(ways)
        self._search()

    def _search(self) -> None:
        rack = self._rack
        fits = [fit for fit in fits_of(rack) if fit.holes <= _MOST_HOLES] + EMPTY
        self._fits = sorted([(self._weight(fit), fit) for fit in fits], reverse=True)
        # A set of fits is a number, with a bit for each. The lowest bit is the heaviest fit.
        self._of_size = dict.fromkeys(SIZES, 0)
        holding = [0] * len(FACES)
        for index, (_, fit) in enumerate(self._fits):
            self._of_size[fit.size] |= 1 << index
            for face in fit.faces:
                holding[face] |= 1 << index
        self._rivals = [0 if rack & 2 * ONE[face] else holding[face] for face in FACES]
        """By face, the fits that need the rack's only copy."""
        self._found: list[tuple[int, tuple[int, ...]]] = []
        """Each way to win: the tiles that it leaves unused, and its fits' indexes."""
        self._floor = 0.0
        self._follow(sum(self._of_size.values()), UNFILLED, rack, 1.0, ())
        self.reweigh(self._ways)

    def _use(self, ways: Ways) -> None:
        self._ways, by_copies = ways, (ways.no_copy, ways.one_copy, ways.two_copies)
        self._chance = [by_copies[live] for live in self._copies]

    def _weight(self, fit: Fit) -> float:
        chance, ways = self._chance, self._ways
        total = 0.0  # Not `sum`, which rounds differently from Python 3.12 on. The order of equal fits hangs on that.
        if fit.holes == 1:
            for (face,) in fit.completions:
                total += chance[face]
            return total
        if fit.holes == 2:
            for first, second in fit.completions:
                total += chance[first] * chance[second]
            return (ways.lone_tile if fit.size - fit.holes == 1 else ways.two_holes) * total
        return ways.one_copy**fit.holes

    def _okey_factors(self, fit: Fit) -> tuple[float, float]:
        """By how much one okey, or two, in a slot's holes raise its weight."""
        if not fit.tiles:
            return 1.0, 1.0
        none = one = two = 0.0
        for faces in fit.completions:
            here = 1.0, 0.0, 0.0
            for face in faces:
                chance = self._chance[face]
                here = here[0] * chance, here[1] * chance + here[0], here[2] * chance + here[1]
            none, one, two = none + here[0], one + here[1], two + here[2]
        return one / none, two / none

    def _follow(self, possible: int, slots: Slots, rack: int, weight: float, chosen: tuple[int, ...]) -> None:
        (free, after), fits = slots, self._fits
        for size in SIZES:
            if size not in after:
                possible &= ~self._of_size[size]
        while possible:
            index = (possible & -possible).bit_length() - 1
            factor, fit = fits[index]
            if weight * factor**free < self._floor:  # Later fits weigh no more.
                break
            total, rest, left = weight * factor, rack - fit.tiles, after[fit.size]
            then, possible = possible, possible & possible - 1
            if rest & BORROW:
                continue
            if left.free:
                for face in fit.faces:
                    then &= ~self._rivals[face]
                if then and total * fits[(then & -then).bit_length() - 1][0] ** left.free >= self._floor:
                    self._follow(then, left, rest, total, (*chosen, index))
            else:
                self._floor = max(self._floor, total * _NEGLIGIBLE)
                self._found.append((rest, (*chosen, index)))

    def reweigh(self, ways: Ways) -> None:
        """Weigh the ways that were found by other constants, without searching again."""
        self._use(ways)
        fits = {index: self._fits[index][1] for index in {index for _, chosen in self._found for index in chosen}}
        weights = {index: self._weight(fit) for index, fit in fits.items()}
        factors = {index: self._okey_factors(fit) if self._okeys else (0.0, 0.0) for index, fit in fits.items()}
        self._by_unused: dict[int, float] = {}
        for unused, chosen in self._found:
            total, one, two = 1.0, 0.0, 0.0
            for index in chosen:
                one_here, two_here = factors[index]
                total, one, two = total * weights[index], one + one_here, two + two_here + one * one_here
            way = (total * (1.0, one, two)[self._okeys]) ** ways.flattening
            self._by_unused[unused] = self._by_unused.get(unused, 0.0) + way

    def without(self, gone: int = 0) -> float:
        """The prospects once a tile, written as a rack, has gone. It is a logarithm."""
        flattening = self._ways.flattening
        return log(self._by_melds(gone) + self._by_pairs(self._rack - gone) ** flattening + 1e-30) / flattening

    def _by_melds(self, gone: int) -> float:
        return sum([weight for unused, weight in self._by_unused.items() if not (unused - gone) & BORROW])

    def _by_pairs(self, rack: int) -> float:
        missing = 7 - (rack >> 1 & ONES).bit_count() - self._okeys
        if not self._pairs or missing > _MOST_TWINS:
            return 0.0
        ways = [1.0] + [0.0] * _MOST_TWINS  # The weight of getting twins for this many of the single tiles.
        for one, face in FACE_AT.items():
            if rack & one:
                for twins in range(missing, 0, -1):
                    ways[twins] += ways[twins - 1] * self._chance[face]
        return self._ways.pairs * ways[max(0, missing)]


class CompiledProspects(Prospects):
    """The kernel keeps only sums, so to reweigh is to search again."""

    def _search(self) -> None:
        ways = self._ways
        constants = ways.one_copy, ways.two_holes, ways.lone_tile, ways.flattening, _MOST_HOLES, _NEGLIGIBLE
        self._by_gone = compiled_fits().prospects(self._rack, self._okeys, self._chance, *constants)

    def reweigh(self, ways: Ways) -> None:
        self._use(ways)
        self._search()

    def _by_melds(self, gone: int) -> float:
        return self._by_gone[gone]
