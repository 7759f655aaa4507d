"""What can be seen of a table. No view has a field for the secret, the stock or another player's rack."""

from typing import NamedTuple

from okey.moves import Move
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

    @property
    def time_outs(self) -> dict[TableSeat, Move]:
        """The seats whose latest turn in this hand timed out, oldest first, each with the move that ended it."""
        if self.hand is None or not self.state.timed_out:
            return {}
        events = self.hand.events
        latest = {event.seat: step for step, event in enumerate(events)}
        steps = sorted(set(latest.values()).intersection(self.state.timed_out))
        return {self.state.at_table(events[step].seat): events[step].move for step in steps}

    @property
    def points(self) -> list[int]:
        """By the table's seats, with what this hand has cost so far."""
        state, hand = self.state, self.hand
        assert state.match and hand
        points = list(state.match.points)
        for seat, running in () if hand.result else zip(state.dealt, hand.points, strict=True):
            points[seat] += running
        return points


class RackView(NamedTuple):
    public: PublicView
    seat: TableSeat
    hand: SeatView[TableView]
    best: Play | None = None
    """What the game's search found for this rack, once that has been made."""
