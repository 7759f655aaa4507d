"""The most valuable melds that a rack of 101 holds."""

from functools import cache, lru_cache, partial

from okey.solver.grouping import Grouping, completed, count, grouping
from okey.solver.packing import OKEY, Use, best_packing
from okey.solver.pieces import ByPiece, Meld, Piece, encode
from okey.tiles import Tile, Tiles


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


@cache
def _uses(okeys: int) -> ByPiece[Use[tuple[Piece, Meld]]]:
    return ByPiece(partial(_best_homes, okeys=okeys))


def melds_of(tiles: Tiles, okey: Tile) -> list[Use[Tiles]]:
    """Every meld of three to five tiles that the rack can make, with its value. The largest pieces come first."""
    rack, okeys = encode(tiles, okey)
    uses = sorted(_uses(okeys)(rack), key=lambda use: use.what[0], reverse=True)
    return [Use(needs, value, completed(*what, okey)) for needs, value, what in uses]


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
    rack, okeys = encode(tiles, okey)
    value, uses = best_packing(rack + okeys * OKEY, _uses(okeys)(rack))
    return grouping(tiles, value, [completed(*use.what, okey) for use in uses])
