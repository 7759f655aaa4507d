"""Which two faces make a meld with a third."""

from itertools import combinations

from okey.tiles import FACES, Colour, Tile, tile_of


def _couples(face: Tile) -> list[tuple[Tile, Tile]]:
    couples = list(combinations((tile_of(colour, face.number) for colour in Colour if colour != face.colour), 2))
    for low in range(max(1, face.number - 2), min(11, face.number) + 1):
        first, second = (tile_of(face.colour, number) for number in range(low, low + 3) if number != face.number)
        couples.append((first, second))
    return couples


COUPLES = [_couples(face) for face in FACES]
"""For each face, the couples of faces that make a meld with it."""
