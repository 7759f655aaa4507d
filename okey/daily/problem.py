"""The daily 101: one rack, whose tiles are to be put into the best melds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from okey.errors import IllegalMove, Rule
from okey.layout import Slots
from okey.tiles import Tile, Tiles, face_of, flatten, holds, okey_of, without
from okey.yuzbir.groups import Group, in_order, read_group

Goal = Literal["opening", "finish"]
"""The most points in melds, or every tile in one but the discard."""
Melds = tuple[Tiles, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """All that a player sees before they hand in. It has no field for the answer."""

    goal: Goal
    indicator: Tile
    rack: Tiles

    @property
    def okey(self) -> Tile:
        return okey_of(self.indicator)

    def read(self, tiles: Tiles) -> Group | None:
        """The run or set that tiles are, in this order."""
        return read_group(tiles, self.okey) if len(tiles) > 2 else None

    def best_order(self, tiles: Tiles) -> Tiles | None:
        """The most valuable meld of exactly these tiles."""
        okey = self.okey
        # If they are a meld with the okeys last, no other order is worth more.
        order = in_order(tuple(sorted(tiles, key=lambda tile: (tile == okey, face_of(tile, okey)))), okey)
        return order if self.read(order) else None

    def worth(self, melds: Melds) -> int:
        """In points for an opening, and in tiles for a finish. Raises IllegalMove."""
        laid = flatten(melds)
        for tile in laid:
            if laid.count(tile) > self.rack.count(tile):
                raise IllegalMove(Rule.NOT_ON_RACK, tile=tile)
        points = 0
        for tiles in melds:
            if (group := self.read(tiles)) is None:
                raise IllegalMove(Rule.NOT_A_GROUP, tiles=tiles)
            points += group.value
        return points if self.goal == "opening" else len(laid)

    def loose(self, melds: Melds) -> Tiles:
        return without(self.rack, *flatten(melds))

    def with_tiles(self, melds: Melds, tiles: Tiles) -> Melds | None:
        """With loose tiles as a new meld, or else in the only meld that takes them."""
        if not tiles or not holds(self.loose(melds), tiles):
            return None
        if meld := self.best_order(tiles):
            return (*melds, meld)
        longer = {old: new for old in melds if (new := self.best_order((*old, *tiles)))}
        if len(longer) != 1:
            return None
        ((old, new),) = longer.items()
        at = melds.index(old)
        return (*melds[:at], new, *melds[at + 1 :])

    def melds_in(self, slots: Slots) -> Melds:
        """Those that lie side by side on an arranged rack. A run may lie either way round."""
        melds: Melds = ()
        for cluster in _clusters(slots):
            if (group := self.read(cluster) or self.read(cluster[::-1])) and holds(self.loose(melds), cluster):
                melds = (*melds, group.tiles)
        return melds

    def in_rows(self, tiles: Iterable[Tile], by_colour: bool = True) -> list[Tiles]:
        """A row for each colour, or one row by number, and then the okeys. Neither order looks for melds."""
        okey, held = self.okey, tuple(tiles)
        plain = sorted((tile for tile in held if tile != okey), key=lambda tile: face_of(tile, okey))
        rows = [tuple(sorted(plain, key=lambda tile: face_of(tile, okey).number))]
        if by_colour:
            rows = [tuple(row) for _, row in groupby(plain, lambda tile: face_of(tile, okey).colour)]
        return [row for row in (*rows, (okey,) * held.count(okey)) if row]


def _clusters(slots: Slots) -> Iterator[Tiles]:
    for row in slots:
        for _, cluster in groupby(row, lambda tile: tile is None):
            yield tuple(filter(None, cluster))


@dataclass(frozen=True, slots=True, repr=False)
class Problem:
    position: Position
    best: Melds
    """One of the best answers."""

    def short_by(self, melds: Melds) -> int:
        """0 for any answer that is as good as the best. Raises IllegalMove."""
        return self.position.worth(self.best) - self.position.worth(melds)
