"""The best opening at a table where nothing else may be played in the turn of it."""

from collections.abc import Iterator

from okey.moves import Open
from okey.solver.grouping import count
from okey.solver.packing import packer
from okey.tiles import Tile, Tiles, flatten, without
from okey.yuzbir.arrange import melds_of
from okey.yuzbir.table import YuzbirView

_A_TILE = 1000
"""One more tile laid outweighs any difference in value."""


def fullest_openings(view: YuzbirView, last: Tile | None = None) -> Iterator[Open]:
    """With melds. For each tile that could be kept, or only for `last`, the opening that lays the most of the rest."""
    table, okey = view.table, view.table.okey
    uses = [use._replace(worth=use.worth + _A_TILE * len(use.what)) for use in melds_of(view.rack, okey)]
    pack = packer(uses)
    for kept in sorted(set(view.rack)) if last is None else [last]:
        worth, chosen = pack(count(without(view.rack, kept), okey))
        groups: tuple[Tiles, ...] = tuple(use.what for use in chosen)
        if worth % _A_TILE >= table.needed(pairs=False) and (table.taken is None or table.taken in flatten(groups)):
            yield Open(groups)
