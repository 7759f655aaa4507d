"""A game's position value: what its `hard` player expects, from one seat's view. Luck and errors stand on it."""

from collections.abc import Collection
from typing import Protocol

from okey.moves import Move
from okey.rules import Rules
from okey.tiles import Tile
from okey.views import SeatView, TableT

Expected = tuple[float, ...]
"""The points with which each seat can expect to end the hand."""


class Value(Protocol[TableT]):
    def dealt(self, view: SeatView[TableT]) -> Expected:
        """Of a rack that is about to make its first draw."""

    def alike(self, view: SeatView[TableT], tiles: Collection[Tile]) -> list[list[Tile]]:
        """Tiles that could join the rack, in groups that would do it about the same good."""

    def drawn(self, view: SeatView[TableT]) -> Expected:
        """Of a rack that has just drawn."""

    def loss(self, view: SeatView[TableT], move: Move, best: Move) -> float:
        """How much more of a lead over the others the best move leaves than this legal one, in points."""

    def clear_loss(self, view: SeatView[TableT]) -> float:
        """From this loss on, a move is a mistake beyond doubt. `benchmarks.drills` checks that."""


def for_everyone(rules: Rules, seats: int, seat: int, own: float, each_other: float) -> Expected:
    """Partners both show their sum."""
    return rules.by_side([own if other == seat else each_other for other in range(seats)])
