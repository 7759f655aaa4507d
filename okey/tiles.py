"""The 106 tiles, in the notation `R5`, `K13`, `J`."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import chain
from operator import ge

from okey.errors import NotATile


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    BLUE = 2
    BLACK = 3


_COLOURS = tuple(Colour)
LETTERS = "RYBK"
_NAMES = (*(f"{letter}{number}" for letter in LETTERS for number in range(1, 14)), "J")


class Tile(int):
    """A printed tile. Twins are equal, and tiles sort by colour, then number, with the false joker last."""

    __slots__ = ()

    @property
    def colour(self) -> Colour:
        return _COLOURS[self // 13]

    @property
    def number(self) -> int:
        return self % 13 + 1

    def __bool__(self) -> bool:
        return True  # The red 1 is the integer 0.

    def __repr__(self) -> str:
        return _NAMES[self]

    __str__ = __repr__


Tiles = tuple[Tile, ...]

FACES: Tiles = tuple(map(Tile, range(52)))
FALSE_JOKER = Tile(52)
FULL_SET: Tiles = tuple(tile for tile in (*FACES, FALSE_JOKER) for _ in range(2))
_BY_NAME = {str(tile): tile for tile in FULL_SET}


def tile_of(colour: int, number: int) -> Tile:
    """The tile of a colour and number. The number after 13 is 1."""
    return FACES[colour * 13 + (number - 1) % 13]


_OKEYS = tuple(tile_of(face // 13, face.number + 1) for face in FACES)


def okey_of(indicator: Tile) -> Tile:
    return _OKEYS[indicator]


def face_of(tile: Tile, okey: Tile) -> Tile:
    """What a tile that is not wild counts as."""
    return okey if tile == FALSE_JOKER else tile


def tile_for(face: Tile, okey: Tile) -> Tile:
    """The tile that counts as this face without being wild."""
    return FALSE_JOKER if face == okey else face


def parse_tile(text: str) -> Tile:
    try:
        return _BY_NAME[text.strip().upper()]
    except (KeyError, AttributeError):
        raise NotATile(
            f"{str(text)[:20]!r} is not a tile: write R, Y, B or K and 1 to 13, or J for a false joker"
        ) from None


def parse_tiles(text: str) -> Tiles:
    return tuple(map(parse_tile, text.split()))


def spell(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def without(tiles: Iterable[Tile], *gone: Tile) -> Tiles:
    """Remove one copy of each tile in `gone`. Raises ValueError if one is not there."""
    rest = list(tiles)
    for tile in gone:
        rest.remove(tile)
    return tuple(rest)


def holds(tiles: Tiles, wanted: Tiles) -> bool:
    return all(map(ge, map(tiles.count, wanted), map(wanted.count, wanted)))


def flatten(groups: Iterable[Tiles]) -> Tiles:
    return tuple(chain.from_iterable(groups))
