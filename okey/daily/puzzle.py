"""One day's tiles."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from okey.chain import Luck
from okey.tiles import FALSE_JOKER, FULL_SET, Tile, Tiles, flatten, parse_tiles, spell

RACK_SIZE = 14
MOST_TURNS = 20


class Offer(NamedTuple):
    """A turn uses up both tiles, whichever is chosen."""

    shown: Tile
    hidden: Tile


@dataclass(frozen=True, slots=True, repr=False)
class Puzzle:
    """It has no repr, so that it cannot put a hidden tile in a log."""

    indicator: Tile
    rack: Tiles
    offers: tuple[Offer, ...]

    @classmethod
    def of(cls, tiles: Tiles) -> Self:
        """From the indicator, the rack, and each turn's face-up and hidden tile, in that order."""
        rack, rest = tiles[1 : 1 + RACK_SIZE], tiles[1 + RACK_SIZE :][: 2 * MOST_TURNS]
        return cls(tiles[0], rack, tuple(map(Offer, rest[::2], rest[1::2])))

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.of(parse_tiles(text))

    def spelt(self) -> str:
        return spell((self.indicator, *self.rack, *flatten(self.offers)))


def shuffled(luck: Luck) -> Puzzle:
    tiles = [FULL_SET[index] for index in luck.order("daily tile", len(FULL_SET))]
    indicator = tiles.pop(next(at for at, tile in enumerate(tiles) if tile != FALSE_JOKER))
    return Puzzle.of((indicator, *tiles))
