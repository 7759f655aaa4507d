"""A group on the table: what it is worth, what its okeys stand for, and what fits it."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from okey.seats import HandSeat
from okey.tiles import Colour, Tile, Tiles, face_of, tile_of

_FIRST = HandSeat(0)


@dataclass(frozen=True, slots=True)
class Group:
    kind: Literal["run", "set", "pair"]
    tiles: Tiles
    first: Tile
    """A run's lowest face, or any face of a set or pair."""
    okey: Tile
    owner: HandSeat = _FIRST

    @property
    def value(self) -> int:
        length = len(self.tiles)
        return self.first.number * length + (length * (length - 1) // 2 if self.kind == "run" else 0)

    def stands_for(self, index: int) -> Tiles:
        """The faces that could replace the okey at an index."""
        if self.kind == "run":
            return (tile_of(self.first.colour, self.first.number + index),)
        if self.kind == "pair":
            return (self.first,)
        shown = {face_of(tile, self.okey).colour for tile in self.tiles if tile != self.okey}
        return tuple(tile_of(colour, self.first.number) for colour in Colour if colour not in shown)

    def added(self, tile: Tile, low: bool = False) -> Self | None:
        """The group with a tile added, if it fits. An okey goes to a run's high end, unless `low`."""
        wild, face, length = tile == self.okey, face_of(tile, self.okey), len(self.tiles)
        if self.kind == "set" and length < 4 and (wild or face in self.stands_for(0)):
            return replace(self, tiles=(*self.tiles, tile))
        if self.kind != "run":
            return None
        fits_low = self.first.number > 1 and (wild or face == self.first - 1)
        fits_high = self.first.number + length <= 13 and (wild or face == self.first + length)
        if fits_low and (low or not fits_high):
            return replace(self, tiles=(tile, *self.tiles), first=self.stands_for(-1)[0])
        return replace(self, tiles=(*self.tiles, tile)) if fits_high else None

    def swapped(self, tile: Tile) -> Self | None:
        """The group with a tile in the place of an okey that stands for it, if one does."""
        if tile != self.okey:
            for index, held in enumerate(self.tiles):
                if held == self.okey and face_of(tile, self.okey) in self.stands_for(index):
                    return replace(self, tiles=(*self.tiles[:index], tile, *self.tiles[index + 1 :]))
        return None


def read_group(tiles: Tiles, okey: Tile, owner: HandSeat = _FIRST) -> Group | None:
    """What these tiles are, in this order. Read both ways, the higher value counts, and a run if equal."""
    faces = [(index, face_of(tile, okey)) for index, tile in enumerate(tiles) if tile != okey]
    if len(tiles) == 2:
        first = faces[0][1] if faces else okey
        return Group("pair", tiles, first, okey, owner) if all(face == first for _, face in faces) else None
    if len(tiles) < 3 or not faces:
        return None
    start, first = faces[0]
    readings = []
    low = first.number - start
    if 1 <= low <= 14 - len(tiles) and all(face == first + index - start for index, face in faces):
        readings.append(Group("run", tiles, tile_of(first.colour, low), okey, owner))
    if len(tiles) <= 4 and len({face.colour for _, face in faces if face.number == first.number}) == len(faces):
        readings.append(Group("set", tiles, first, okey, owner))
    return max(readings, key=lambda group: group.value, default=None)


def in_order(tiles: Tiles, okey: Tile) -> Tiles:
    """Tiles as a person gave them if that is a group, else the most valuable order that is one."""
    if read_group(tiles, okey):
        return tiles
    orders = [tuple(sorted((tile for tile in tiles if tile != okey), key=lambda tile: face_of(tile, okey)))]
    for _ in range(min(2, tiles.count(okey))):
        orders = [(*order[:at], okey, *order[at:]) for order in orders for at in range(len(order) + 1)]
    groups = filter(None, (read_group(order, okey) for order in orders if len(order) == len(tiles)))
    best = max(groups, key=lambda group: group.value, default=None)
    return best.tiles if best else tiles
