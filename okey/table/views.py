"""What can be seen of a table. No view has a field for the secret, the stock or another player's rack."""

from typing import NamedTuple

from okey.plans import Play
from okey.seats import TableSeat
from okey.table.state import TableState
from okey.views import SeatView, TableView


class PublicView(NamedTuple):
    state: TableState
    hand: TableView | None = None
    dice: tuple[int, ...] = ()
    dealer_dice: tuple[tuple[int, ...], ...] = ()

    @property
    def on_turn(self) -> TableSeat | None:
        if self.hand is None or self.hand.result or self.state.stage != "playing":
            return None
        return self.state.at_table(self.hand.turn)


class RackView(NamedTuple):
    public: PublicView
    seat: TableSeat
    hand: SeatView[TableView]
    best: Play | None = None
    """What the game's search found for this rack, once that has been made."""
