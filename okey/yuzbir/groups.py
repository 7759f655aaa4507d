"""A group on the table: what it is worth, what its okeys stand for, and what fits it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, Self

from okey.seats import HandSeat
from okey.tiles import FACES, Tile, Tiles, face_of, tile_for, tile_of

_FIRST = HandSeat(0)


@dataclass(frozen=True, slots=True)
class Group:
    kind: Literal["run", "set", "pair"]
    tiles: Tiles
    first: Tile
    """A run's lowest face, or any face of a set or pair."""
    okey: Tile
    owner: HandSeat = _FIRST
    laid_by: tuple[HandSeat, ...] = ()
    """Who put each of its okeys there, from left to right."""
    fitting: Tiles = field(init=False, repr=False, compare=False)
    """The tiles that can be added, in order. Every rack that is drawn asks this of each of its tiles."""
    swapping: Tiles = field(init=False, repr=False, compare=False)
    """The tiles that can take the place of one of its okeys, in order."""

    def __post_init__(self) -> None:
        first, length, faces = self.first, len(self.tiles), []
        if self.kind == "run":
            faces = [FACES[first + step] for step in (-1, length) if 1 <= first.number + step <= 13]
        elif self.kind == "set" and length < 4:
            faces = [*self.stands_for(0)]
        fitting = sorted([self.okey, *[tile_for(face, self.okey) for face in faces]]) if faces else ()
        object.__setattr__(self, "fitting", tuple(fitting))
        stood_for = {face for index, _ in self.okeys for face in self.stands_for(index)} if self.laid_by else ()
        object.__setattr__(self, "swapping", tuple(sorted([tile_for(face, self.okey) for face in stood_for])))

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
        shown = [face_of(tile, self.okey) for tile in self.tiles if tile != self.okey]
        return tuple([face for face in FACES[self.first % 13 :: 13] if face not in shown])

    def added(self, tile: Tile, low: bool = False, by: HandSeat = _FIRST) -> Self | None:
        """The group with a tile added, if it fits. An okey goes to a run's high end, unless `low`."""
        if tile not in self.fitting:
            return None
        layer = (by,) if tile == self.okey else ()
        if self.kind == "run" and self._goes_low(tile, low):
            return replace(self, tiles=(tile, *self.tiles), first=self.stands_for(-1)[0], laid_by=layer + self.laid_by)
        return replace(self, tiles=(*self.tiles, tile), laid_by=self.laid_by + layer)

    def _goes_low(self, tile: Tile, low: bool) -> bool:
        if tile != self.okey:
            return face_of(tile, self.okey) < self.first
        return self.first.number > 1 and (low or self.first.number + len(self.tiles) > 13)

    @property
    def okeys(self) -> Iterator[tuple[int, HandSeat]]:
        """Each okey's index, and who laid it."""
        return zip((index for index, tile in enumerate(self.tiles) if tile == self.okey), self.laid_by, strict=True)

    def okey_for(self, tile: Tile) -> tuple[int, HandSeat] | None:
        """The first of `okeys` that stands for a tile."""
        if tile in self.swapping:
            for index, layer in self.okeys:
                if face_of(tile, self.okey) in self.stands_for(index):
                    return index, layer
        return None

    def swapped(self, tile: Tile) -> Self | None:
        """The group with a tile in the place of an okey that stands for it, if one does."""
        if (found := self.okey_for(tile)) is None:
            return None
        index, laid_by = found[0], tuple(layer for at, layer in self.okeys if at != found[0])
        return replace(self, tiles=(*self.tiles[:index], tile, *self.tiles[index + 1 :]), laid_by=laid_by)


@lru_cache(maxsize=2048)
def read_group(tiles: Tiles, okey: Tile, owner: HandSeat = _FIRST) -> Group | None:
    """What these tiles are, in this order. Read both ways, the higher value counts, and a run if equal."""
    faces = [(index, face_of(tile, okey)) for index, tile in enumerate(tiles) if tile != okey]
    laid_by = (owner,) * (len(tiles) - len(faces))
    if len(tiles) == 2:
        first = faces[0][1] if faces else okey
        return Group("pair", tiles, first, okey, owner, laid_by) if all(face == first for _, face in faces) else None
    if len(tiles) < 3 or not faces:
        return None
    start, first = faces[0]
    readings = []
    low = first.number - start
    if 1 <= low <= 14 - len(tiles) and all(face == first + index - start for index, face in faces):
        readings.append(Group("run", tiles, tile_of(first.colour, low), okey, owner, laid_by))
    if len(tiles) <= 4 and len({face.colour for _, face in faces if face.number == first.number}) == len(faces):
        readings.append(Group("set", tiles, first, okey, owner, laid_by))
    return max(readings, key=lambda group: group.value, default=None)


def in_order(tiles: Tiles, okey: Tile) -> Tiles:
    """Tiles as a person gave them if that is a group, else the most valuable order that is one."""
    if len(tiles) > 13 or read_group(tiles, okey):
        return tiles
    orders = [tuple(sorted((tile for tile in tiles if tile != okey), key=lambda tile: face_of(tile, okey)))]
    for _ in range(min(2, tiles.count(okey))):
        orders = [(*order[:at], okey, *order[at:]) for order in orders for at in range(len(order) + 1)]
    groups = filter(None, (read_group(order, okey) for order in orders if len(order) == len(tiles)))
    best = max(groups, key=lambda group: group.value, default=None)
    return best.tiles if best else tiles
