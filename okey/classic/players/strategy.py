"""What every level does alike, around the two choices in which they differ."""

from okey.classic.finish import Finish, best_finish
from okey.classic.hand import ClassicView, why_not_show
from okey.moves import Declare, Discard, Draw, Move, Show, Take
from okey.tiles import Tile


class Strategy:
    def move(self, view: ClassicView) -> Move:
        table = view.table
        if why_not_show(view) is None:
            return Show()
        if (offered := table.offered) is not None:
            wins = best_finish((*view.rack, offered), table.indicator, table.rules)
            return Take() if offered == table.okey or self.takes(view, offered, wins) else Draw()
        if finish := best_finish(view.rack, table.indicator, table.rules):
            return self.finish(view, finish)
        return Discard(self.discard(view))

    def takes(self, view: ClassicView, tile: Tile, wins: Finish | None) -> bool:
        return wins is not None or self.wants(view, tile)

    def finish(self, view: ClassicView, finish: Finish) -> Move:
        return Declare(finish.tile)

    def wants(self, view: ClassicView, tile: Tile) -> bool:
        """Whether to take a discard that does not win."""
        raise NotImplementedError

    def discard(self, view: ClassicView) -> Tile:
        raise NotImplementedError
