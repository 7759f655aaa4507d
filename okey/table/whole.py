"""A whole table, with what nobody may see."""

from dataclasses import dataclass, field, replace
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
    _public: PublicView = field(init=False, compare=False)
    _racks: dict[int, RackView | None] = field(init=False, compare=False, default_factory=dict)
    """By player. Every follower asks for these views, several times a move."""

    def __post_init__(self) -> None:
        public = PublicView(self.state)
        if self.hand and self.proof:
            public = PublicView(self.state, self.hand.table, self.proof.dice, self.proof.dealer_dice)
        object.__setattr__(self, "_public", public)

    def with_state(self, state: TableState) -> Self:
        return replace(self, state=state)

    @property
    def on_turn(self) -> TableSeat | None:
        return self._public.on_turn

    def public_view(self) -> PublicView:
        return self._public

    def rack_view(self, player: int) -> RackView | None:
        """None for someone who holds no rack in the present hand."""
        if player not in self._racks:
            self._racks[player] = self._rack_view(player)
        return self._racks[player]

    def _rack_view(self, player: int) -> RackView | None:
        at = self.state.seat_of(player)
        if self.hand is None or at is None or self.state.seat(at).status == "left" or self.state.seat(at).is_absent:
            return None
        seat = self.state.in_hand(at)
        return None if seat is None else RackView(self._public, at, self.hand.view(seat))
