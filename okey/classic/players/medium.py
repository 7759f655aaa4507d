"""`medium`: the least distance, then the most unseen tiles that would shorten it."""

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


class Medium(Strategy):
    def wants(self, view: ClassicView, tile: Tile) -> bool:
        return bool(useful_tiles(view.rack, view.table, [tile]))

    def discard(self, view: ClassicView) -> Tile:
        table, unseen = view.table, +view.unseen()
        nearest = distance_of(view.rack, table)
        # A tile that helps what is kept also helps the whole rack, so the others need no second look.
        hopeful = useful_tiles(view.rack, table, unseen)
        kept = {tile: without(view.rack, tile) for tile in view.rack if tile != table.okey}
        return max(
            (tile for tile, rest in kept.items() if distance_of(rest, table) == nearest),
            key=lambda tile: sum(unseen[useful] for useful in useful_tiles(kept[tile], table, hopeful)),
        )
