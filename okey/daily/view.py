"""What the player of a daily rack can see. Messages, pages and the coach get this, never the puzzle."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from okey.classic.finish import Finish, best_finish
from okey.classic.hand import ClassicTable, ClassicView
from okey.classic.rules import ClassicRules
from okey.daily.puzzle import MOST_TURNS
from okey.layout import Layout, Sort, lay_out
from okey.seats import HandSeat
from okey.tiles import Tile, Tiles, okey_of
from okey.views import SeatView, TableView

RULES = ClassicRules()


class Turn(NamedTuple):
    took: bool
    """The face-up tile, and not the hidden one."""
    came: Tile
    went: Tile


@dataclass(frozen=True, slots=True, repr=False)
class DailyView:
    indicator: Tile
    rack: Tiles
    shown: Tile | None
    """The face-up tile, until the choice is made."""
    fresh: Tile | None = None
    """The tile that was chosen, until the discard."""
    took: bool = False
    """Whether that was the face-up one."""
    passed: Tiles = ()
    """The face-up tiles that were left."""
    turns: tuple[Turn, ...] = ()
    has_won: bool = False

    @property
    def okey(self) -> Tile:
        return okey_of(self.indicator)

    @property
    def is_over(self) -> bool:
        return self.has_won or len(self.turns) == MOST_TURNS

    @property
    def turn(self) -> int:
        """The one in play, or else the last."""
        return len(self.turns) + (not self.is_over)

    @property
    def move(self) -> int:
        """How many moves have been made."""
        return 2 * len(self.turns) + (self.fresh is not None)

    @property
    def finish(self) -> Finish | None:
        return None if self.fresh is None else best_finish(self.rack, self.indicator, RULES)

    @property
    def as_seat(self) -> ClassicView:
        """As one of two at a classic table, the other of whom discards the face-up tiles."""
        offered = self.passed if self.shown is None else (*self.passed, self.shown)
        piles, me = (tuple(turn.went for turn in self.turns), offered), HandSeat(0)
        table = ClassicTable(RULES, self.indicator, me, MOST_TURNS - len(self.turns), piles, (0, 0), self.shown is None)
        return SeatView(table, me, self.rack, self.fresh)

    def laid_out(self, sort: Sort) -> Layout:
        return lay_out("classic", cast(SeatView[TableView], self.as_seat), sort)
