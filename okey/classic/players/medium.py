"""`medium`: the least distance, then the most unseen tiles that would shorten it, then in banko the least cost."""

from collections.abc import Iterable

from okey.classic.hand import ClassicTable, ClassicView
from okey.classic.players.strategy import Strategy
from okey.solver.distance import distance
from okey.solver.pieces import ONE, encode
from okey.tiles import Tile, Tiles, face_of, without


def distance_of(tiles: Tiles, table: ClassicTable) -> int:
    return distance(*encode(tiles, table.okey), table.rules.pairs)


def useful_tiles(tiles: Tiles, table: ClassicTable, among: Iterable[Tile]) -> Tiles:
    """Which of some tiles would bring these closer to a win."""
    okey, pairs = table.okey, table.rules.pairs
    rack, okeys = encode(tiles, okey)
    now = distance(rack, okeys, pairs)
    if not now:
        return ()
    return tuple(
        tile
        for tile in among
        if tile == okey or distance(rack + ONE[face_of(tile, okey)], okeys, pairs, below=now) < now
    )


def least_fitting(view: ClassicView) -> Tiles:
    """The different tiles on the rack, in the order in which `medium` would discard them."""
    table, unseen = view.table, +view.unseen()
    nearest = distance_of(view.rack, table)
    # A tile that helps what is kept also helps the whole rack, so the others need no second look.
    hopeful = useful_tiles(view.rack, table, unseen)

    def fit(tile: Tile) -> tuple[bool, int, int, int]:
        kept = without(view.rack, tile)
        left = distance_of(kept, table)
        helping = useful_tiles(kept, table, hopeful) if left == nearest else ()
        cost = table.cost_of(kept) if table.rules.banko else 0
        return tile == table.okey, left, -sum(unseen[useful] for useful in helping), cost

    return tuple(sorted(dict.fromkeys(view.rack), key=fit))


class Medium(Strategy):
    def wants(self, view: ClassicView, tile: Tile) -> bool:
        return bool(useful_tiles(view.rack, view.table, [tile]))

    def discard(self, view: ClassicView) -> Tile:
        return least_fitting(view)[0]
