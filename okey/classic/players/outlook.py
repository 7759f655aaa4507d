"""What `hard` measures of a rack, and the chance to win that follows."""

from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from okey import kernel
from okey.classic.hand import ClassicTable
from okey.classic.players.nearest import Nearest
from okey.classic.players.prospects import CompiledProspects, Prospects
from okey.classic.players.weights import FURTHEST, Pace, Terms, Ways, chance
from okey.solver.pieces import FACE_AT, ONE, encode
from okey.tiles import FACES, Tile, Tiles, face_of, tile_for

_LAST_ROUND = 12
"""The stock of four players lasts this long without takes. Few hands last longer, so later rounds count as this."""


def rounds_of(table: ClassicTable) -> float:
    return min(table.discards / table.seats, _LAST_ROUND)


def pace_at(rounds: float) -> Pace:
    return Pace(1, log(1 + rounds))


class Outlook(NamedTuple):
    distance: int
    terms: Terms

    @property
    def row(self) -> int:
        return min(self.distance, FURTHEST) - 1

    def chance(self, by_distance: Sequence[Terms]) -> float:
        return chance(by_distance[self.row], self.terms) if self.distance else 1.0


class Survey:
    """Of fourteen tiles, or of fifteen and each discard from them. An okey is never the discard."""

    def __init__(self, tiles: Tiles, table: ClassicTable, live: Counter[Tile]) -> None:
        self._table, self._live = table, live
        self._okey = okey = table.okey
        self._rack, self._okeys = encode(tiles, okey)
        self._plain = sorted(set(tiles) - {okey})
        self._copies = [live[tile_for(face, okey)] for face in FACES]
        self._nearest = Nearest(self._rack, self._okeys, table.rules.pairs)

    @property
    def distance(self) -> int:
        return self._nearest.distance

    def is_helped_by(self, tile: Tile) -> bool:
        """Whether a tile that is no okey would shorten the distance."""
        return bool(self._nearest.helpers() & ONE[face_of(tile, self._okey)])

    def _gone(self, discard: Tile | None) -> int:
        return 0 if discard is None else ONE[face_of(discard, self._okey)]

    def helpers(self, discard: Tile | None = None) -> int:
        """How many live tiles would shorten the distance."""
        faces = self._nearest.helpers(self._gone(discard))
        return self._live[self._okey] + sum([self._copies[face] for one, face in FACE_AT.items() if faces & one])

    def spares(self) -> list[Tile]:
        """The discards that keep the distance."""
        return [tile for tile in self._plain if self._nearest.helpers(self._gone(tile))]

    def outlook(self, ways: Ways) -> Outlook:
        return self._outlook(self._quick_prospects(ways), None)

    def outlooks(self, ways: Ways) -> dict[Tile, Outlook]:
        """After each of the spares."""
        prospects = self._quick_prospects(ways)
        return {tile: self._outlook(prospects, tile) for tile in self.spares()}

    def prospects(self, ways: Ways, kind: type[Prospects] = Prospects) -> Prospects:
        return kind(self._rack, self._okeys, self._copies, self._table.rules.pairs, ways)

    def _quick_prospects(self, ways: Ways) -> Prospects:
        return self.prospects(ways, CompiledProspects if kernel.IS_BUILT else Prospects)

    def _outlook(self, prospects: Prospects, discard: Tile | None) -> Outlook:
        share = (self.helpers(discard) + 1) / (self._live.total() + 1)  # Never zero, for its logarithm's sake.
        terms = Terms(1, prospects.without(self._gone(discard)), log(share), self._okeys, rounds_of(self._table))
        return Outlook(self._nearest.distance, terms)
