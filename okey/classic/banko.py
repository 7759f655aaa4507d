"""The score of banko, in which the losers pay for the tiles that they have not grouped."""

from functools import lru_cache
from typing import Literal, NamedTuple

from okey.solver.grouping import Grouping, completed, count, grouping, meld_uses
from okey.solver.packing import best_packing
from okey.solver.pieces import encode, pieces_of
from okey.tiles import Colour, Tile, Tiles, face_of, without

REWARD = 10
"""What a win or a show takes off a score, before the factor."""
FACTORS = {Colour.YELLOW: 2, Colour.BLUE: 3, Colour.RED: 4, Colour.BLACK: 5}


class Leftover(NamedTuple):
    """The cheapest arrangement of a rack."""

    groups: tuple[Tiles, ...]
    loose: Tiles
    numbers: int
    """The sum of the loose tiles."""
    by_pairs: bool = False

    @property
    def cost(self) -> int:
        """Before the factor."""
        return self.numbers * (2 if self.by_pairs else 1)


class Score(NamedTuple):
    """How one seat's points for a won hand come about, apart from a show."""

    reason: Literal["won", "partner", "melds", "pairs"]
    terms: tuple[int, ...]
    """They are multiplied."""
    leftover: Leftover | None = None


def factor(indicator: Tile) -> int:
    return FACTORS[indicator.colour]


def numbers_of(tiles: Tiles, okey: Tile) -> int:
    """An okey and a false joker both count as the okey's printed number."""
    return sum(face_of(tile, okey).number for tile in tiles)


def _by_melds(tiles: Tiles, okey: Tile) -> Grouping:
    rack, okeys = encode(tiles, okey)
    uses = (
        use._replace(worth=sum(face.number for face in use.what[0].faces) + use.what[1] * okey.number)
        for use in meld_uses(pieces_of(rack), okeys)
    )
    worth, chosen = best_packing(count(tiles, okey), uses)
    melds = [
        completed(piece, [meld for meld in piece.homes if len(meld.faces) == piece.size + holes][-1], okey)
        for piece, holes in (use.what for use in chosen)
    ]
    return grouping(tiles, worth, melds)


def _by_pairs(tiles: Tiles, okey: Tile) -> Grouping:
    plain = sorted(set(tiles) - {okey}, key=lambda tile: -face_of(tile, okey).number)
    singles, okeys = [tile for tile in plain if tiles.count(tile) == 1], tiles.count(okey)
    pairs: list[Tiles] = [(tile, tile) for tile in plain if tiles.count(tile) == 2]
    pairs += [(tile, okey) for tile in singles[:okeys]]
    if okeys == 2 and not singles:
        pairs.append((okey, okey))
    return grouping(tiles, len(pairs), pairs)


@lru_cache(maxsize=4096)
def _leftover(tiles: Tiles, okey: Tile, pairs: bool) -> Leftover:
    ways = [(_by_melds(tiles, okey), False), *[(_by_pairs(tiles, okey), True)] * pairs]
    found = (Leftover(way.groups, way.loose, numbers_of(way.loose, okey), by_pairs) for way, by_pairs in ways)
    return min(found, key=lambda each: each.cost)


def leftover(tiles: Tiles, okey: Tile, pairs: bool) -> Leftover:
    """Of fourteen tiles, or of fifteen after the discard that leaves the least. `pairs` is whether those count."""
    if len(tiles) > 14:
        return min((leftover(without(tiles, tile), okey, pairs) for tile in set(tiles)), key=lambda each: each.cost)
    return _leftover(tuple(sorted(tiles)), okey, pairs)
