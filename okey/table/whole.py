"""A whole table, with what nobody may see."""

from dataclasses import dataclass, replace
from typing import Self

from okey.hand import Hand
from okey.record import Proof
from okey.seats import TableSeat
from okey.table.state import TableState
from okey.table.views import PublicView, RackView
from okey.views import TableView


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """Every deal follows from the secret, and the present one from its proof. Front ends get views instead."""

    state: TableState
    secret: str
    hand: Hand[TableView] | None = None
    proof: Proof | None = None

    def with_state(self, state: TableState) -> Self:
        return replace(self, state=state)

    @property
    def on_turn(self) -> TableSeat | None:
        return self.public_view().on_turn

    def public_view(self) -> PublicView:
        if self.hand is None or self.proof is None:
            return PublicView(self.state)
        return PublicView(self.state, self.hand.table, self.proof.dice, self.proof.dealer_dice)

    def rack_view(self, player: int) -> RackView | None:
        """None for someone who holds no rack in the present hand."""
        at = self.state.seat_of(player)
        if self.hand is None or at is None or self.state.seat(at).status == "left" or self.state.seat(at).is_absent:
            return None
        seat = self.state.in_hand(at)
        return None if seat is None else RackView(self.public_view(), at, self.hand.view(seat))
