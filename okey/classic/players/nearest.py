"""A rack's nearest wins. One search gives every discard that keeps the distance, and the tiles that help after it."""

from okey import kernel
from okey.classic.players.slots import UNFILLED, Slots, compiled_fits, fits_of
from okey.solver.distance import melds_distance, pairs_distance
from okey.solver.pieces import BORROW, ONES


class Nearest:
    def __init__(self, rack: int, okeys: int, pairs: bool) -> None:
        by_melds = melds_distance(rack, okeys)
        self.distance = min(by_melds, pairs_distance(rack, okeys)) if pairs else by_melds
        self._rack, self._okeys, self._pairs = rack, okeys, pairs
        self._wanted: dict[int, int] = {}
        """The faces that the nearest wins by melds lack, by the tiles that they leave unused."""
        self._by_gone: dict[int, int] = {}
        """The kernel gives them by the tile that goes."""
        if by_melds == self.distance and kernel.IS_BUILT:
            self._by_gone = compiled_fits().wanted(rack, by_melds + okeys)
        elif by_melds == self.distance:
            self._fits = sorted(fits_of(rack))
            self._follow(0, UNFILLED, rack, by_melds + okeys, 0)

    def _follow(self, start: int, slots: Slots, rack: int, most_holes: int, wanted: int) -> None:
        free, after = slots
        for index in range(start, len(self._fits)):
            holes, tiles, size, wanted_here, _, _ = self._fits[index]
            if holes * free > most_holes:  # Later fits have no fewer holes.
                break
            if size not in after or (rest := rack - tiles) & BORROW:
                continue
            if after[size].free:
                self._follow(index, after[size], rest, most_holes - holes, wanted | wanted_here)
            else:
                self._wanted[rest] = self._wanted.get(rest, 0) | wanted | wanted_here

    def helpers(self, gone: int = 0) -> int:
        """The faces that shorten the distance once a tile has gone. There are none if its going lengthens it.

        Both are written as racks.
        """
        faces, kept = self._by_gone.get(gone, 0), self._rack - gone
        for unused, wanted in self._wanted.items():
            if not (unused - gone) & BORROW:
                faces |= wanted
        if self._pairs and pairs_distance(kept, self._okeys) == self.distance:
            faces |= kept & ONES
        return faces
