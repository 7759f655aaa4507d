"""The idea behind every search: a rack is a number, and a meld is a subtraction.

A rack is one integer with three bits for each face, which count its copies. Taking tiles off it is a
subtraction, and a tile that was not there borrows, which sets the third bit of its field: one `& BORROW`
tells whether the rack held them. Okeys are counted apart, and a false joker is just the okey's face.

Every meld splits into melds of three to five tiles, and there are only 197 of those. A *piece* is any
part of one; okeys, or tiles yet to come, fill its holes. `STARTING` lists the pieces that start at a
tile, by looking up which of the tile's neighbours are on the rack. That table is all that is precomputed.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Generic, NamedTuple, TypeVar

from okey.tiles import FACES, Colour, Tile, Tiles, tile_of

T = TypeVar("T")

# Fields run number by number, so that a search from the lowest field upwards is done with a number
# before it goes far past it.
ONE: list[int] = [1 << 3 * (4 * (face.number - 1) + face.colour) for face in FACES]
FACE_AT: dict[int, Tile] = dict(zip(ONE, FACES, strict=True))
ONES = sum(ONE)
BORROW = ONES << 2


class Meld(NamedTuple):
    faces: Tiles
    is_run: bool


class Piece(NamedTuple):
    size: int
    tiles: int
    kind: int
    """Its tightest meld, as an index of KINDS."""
    faces: Tiles
    homes: tuple[Meld, ...]
    """The melds that it is part of."""
    holes: tuple[int, ...]
    """Each number of okeys, up to two, that makes it a meld."""


KINDS = ((3, True), (4, True), (5, True), (3, False), (4, False))


def _melds() -> Iterable[Meld]:
    for length, is_run in KINDS:
        if is_run:
            for colour in Colour:
                for low in range(1, 16 - length):  # The last of them ends on the 1 that follows 13.
                    yield Meld(tuple(tile_of(colour, low + step) for step in range(length)), True)
        else:
            for number in range(1, 14):
                for colours in combinations(Colour, length):
                    yield Meld(tuple(tile_of(colour, number) for colour in colours), False)


def _pieces() -> list[Piece]:
    homes: dict[Tiles, list[Meld]] = {}
    for meld in _melds():
        for size in range(1, len(meld.faces) + 1):
            for faces in combinations(sorted(meld.faces), size):
                homes.setdefault(faces, []).append(meld)
    pieces = []
    for faces, melds in homes.items():
        kind = KINDS.index((len(melds[0].faces), melds[0].is_run))
        holes = sorted({len(meld.faces) - len(faces) for meld in melds} & {0, 1, 2})
        pieces.append(Piece(len(faces), sum(ONE[face] for face in faces), kind, faces, tuple(melds), (*holes,)))
    return sorted(pieces, reverse=True)


def _lookup() -> dict[int, tuple[int, dict[int, tuple[Piece, ...]]]]:
    starting: dict[int, list[Piece]] = {one: [] for one in ONE}
    for piece in _pieces():
        starting[piece.tiles & -piece.tiles].append(piece)
    table = {}
    for one, pieces in starting.items():
        neighbours = {ONE[face] for piece in pieces for face in piece.faces} - {one}
        patterns = [one]
        for neighbour in neighbours:
            patterns += [pattern + neighbour for pattern in patterns]
        tiles = [(piece.tiles, piece) for piece in pieces]
        found = {held: tuple([piece for need, piece in tiles if need & held == need]) for held in patterns}
        table[one] = (patterns[-1], found)
    return table


STARTING = _lookup()
"""For a tile's field: the mask of its neighbours, and the pieces that each pattern of them allows."""


def encode(tiles: Iterable[Tile], okey: Tile) -> tuple[int, int]:
    """A rack as a number, and how many okeys it holds besides."""
    rack = okeys = 0
    for tile in tiles:
        if tile == okey:
            okeys += 1
        else:
            rack += ONE[okey if tile == 52 else tile]
    return rack, okeys


def present(rack: int) -> int:
    """The rack with twins counted once."""
    return (rack | rack >> 1) & ONES


def pieces_of(rack: int) -> list[Piece]:
    """Every piece that the rack holds, the largest first."""
    held = rest = (rack | rack >> 1) & ONES
    pieces: list[Piece] = []
    while rest:
        one = rest & -rest
        rest ^= one
        reach, found = STARTING[one]
        pieces += found[held & reach]
    pieces.sort(reverse=True)
    return pieces


class ByPiece(Generic[T]):
    """What a function makes of each piece that a rack holds, tile by tile. It is asked once about a piece."""

    def __init__(self, make: Callable[[Piece], Sequence[T]]) -> None:
        self._make = make
        self._of_piece: dict[int, Sequence[T]] = {}
        self._of_pattern: dict[int, list[T]] = {}

    def __call__(self, rack: int) -> list[T]:
        held = rest = present(rack)
        made: list[T] = []
        while rest:
            one = rest & -rest
            rest ^= one
            pattern = held & STARTING[one][0]
            if (known := self._of_pattern.get(pattern)) is None:
                known = self._of_pattern[pattern] = self._of_pieces(STARTING[one][1][pattern])
            made += known
        return made

    def _of_pieces(self, pieces: Iterable[Piece]) -> list[T]:
        made: list[T] = []
        for piece in pieces:
            if piece.tiles not in self._of_piece:
                self._of_piece[piece.tiles] = self._make(piece)
            made += self._of_piece[piece.tiles]
        return made
