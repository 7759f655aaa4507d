"""The most valuable melds that a rack of 101 holds."""

from collections import defaultdict
from functools import cache, lru_cache

from okey.solver.grouping import Grouping, completed, count, grouping
from okey.solver.packing import OKEY, Use, best_packing
from okey.solver.pieces import Meld, Piece, encode, pieces_of
from okey.tiles import Tile, Tiles

_USES: defaultdict[int, dict[int, list[Use[tuple[Piece, Meld]]]]] = defaultdict(dict)
"""By the okeys at hand, and a piece's tiles."""


@cache
def _value(meld: Meld) -> int:
    """A meld's value, or 0 for a run that goes on from 13 to 1, which 101 does not have."""
    return 0 if meld.is_run and meld.faces[-1].number == 1 else sum(face.number for face in meld.faces)


def _best_homes(piece: Piece, okeys: int) -> list[Use[tuple[Piece, Meld]]]:
    """For each number of holes, the meld that makes the most of a piece."""
    best = {len(meld.faces) - piece.size: meld for meld in sorted(piece.homes, key=_value) if _value(meld)}
    return [
        Use(piece.tiles + holes * OKEY, _value(meld), (piece, meld))
        for holes, meld in sorted(best.items())
        if holes <= okeys
    ]


def _uses(tiles: Tiles, okey: Tile) -> list[Use[tuple[Piece, Meld]]]:
    rack, okeys = encode(tiles, okey)
    known, uses = _USES[okeys], []
    for piece in pieces_of(rack):
        if piece.size + okeys < 3:
            break
        if (its := known.get(piece.tiles)) is None:
            its = known[piece.tiles] = _best_homes(piece, okeys)
        uses += its
    return uses


def melds_of(tiles: Tiles, okey: Tile) -> list[Use[Tiles]]:
    """Every meld of three to five tiles that the rack can make, with its value."""
    return [Use(needs, value, completed(*what, okey)) for needs, value, what in _uses(tiles, okey)]


def pairs_of(tiles: Tiles, okey: Tile) -> list[Use[Tiles]]:
    """Every pair that the rack can make, each worth one."""
    different = sorted(set(tiles))
    pairs = [(tile, tile) for tile in different if tiles.count(tile) == 2]
    if okey in tiles:
        pairs += [(tile, okey) for tile in different if tile != okey]
    return [Use(count(pair, okey), 1, pair) for pair in pairs]


def most_valuable(tiles: Tiles, okey: Tile) -> Grouping:
    return _most_valuable(tuple(sorted(tiles)), okey)


@lru_cache(maxsize=8192)
def _most_valuable(tiles: Tiles, okey: Tile) -> Grouping:
    """A rack's layout, prompt, status and buttons all ask, and ask again a round later."""
    value, uses = best_packing(count(tiles, okey), _uses(tiles, okey))
    return grouping(tiles, value, [completed(*use.what, okey) for use in uses])
