"""`easy`, the greedy yardstick: the most tiles in melds, then the most two-tile starts of melds."""

from okey.classic.hand import ClassicView
from okey.classic.players.strategy import Strategy
from okey.solver.grouping import meld_uses
from okey.solver.packing import OKEY, Use, best_packing
from okey.solver.pieces import ONE, encode, pieces_of
from okey.tiles import Tile, Tiles, face_of, without

_TILE_IN_MELD = 8  # More than any number of starts.


def _greed(tiles: Tiles, okey: Tile) -> tuple[int, int]:
    """A rack's score, and the tiles that add nothing to it."""
    rack, okeys = encode(tiles, okey)
    pieces = pieces_of(rack)
    uses = [Use(use.needs, use.worth * _TILE_IN_MELD, None) for use in meld_uses(pieces, okeys)]
    uses += [Use(piece.tiles, 1, None) for piece in pieces if piece.size == 2 and 1 in piece.holes]
    worth, chosen = best_packing(rack + okeys * OKEY, uses)
    return worth, rack + okeys * OKEY - sum(use.needs for use in chosen)


def _best_discard(tiles: Tiles, okey: Tile) -> tuple[int, Tile]:
    """The discard that keeps the best score, with that score. Of equals, the one held longest goes."""
    worth, spare = _greed(tiles, okey)
    plain = [tile for tile in tiles if tile != okey]
    for tile in plain:
        if spare & 3 * ONE[face_of(tile, okey)]:
            return worth, tile
    return max(((_greed(without(tiles, tile), okey)[0], tile) for tile in plain), key=lambda pair: pair[0])


class Easy(Strategy):
    def wants(self, view: ClassicView, tile: Tile) -> bool:
        okey = view.table.okey
        return _best_discard((*view.rack, tile), okey)[0] > _greed(view.rack, okey)[0]

    def discard(self, view: ClassicView) -> Tile:
        okey, rack = view.table.okey, view.rack
        if view.table.rules.banko:  # Of equals, the highest goes.
            rack = tuple(sorted(rack, key=lambda tile: -face_of(tile, okey).number))
        return _best_discard(rack, okey)[1]
