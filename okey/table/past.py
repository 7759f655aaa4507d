"""A finished hand, whose racks are no secret any more."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic.dataclasses import dataclass

from okey.nearness import Nearness
from okey.record import Record
from okey.seats import TableSeat, table_seats
from okey.table.state import CHECKED, Seat, TableState, rules_with
from okey.table.transfers import Pair, transfers
from okey.table.views import PublicView
from okey.views import TableView


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Summary:
    dealt: tuple[TableSeat, ...]
    counted: tuple[int | None, ...]
    winner: TableSeat | None
    change: tuple[int, ...]
    """By the seats of the hand."""
    totals: tuple[int, ...]
    """By the seats of the table."""
    out: tuple[TableSeat, ...]
    league: dict[int, int]
    """League points by player."""
    timed_out: tuple[int, ...] = ()
    stood_in: tuple[int, ...] = ()
    """The moves that were made for people, as in the table's state."""
    hinted: tuple[int, ...] = ()
    """The players who took a hint. Earlier releases did not note it."""
    capped: tuple[Pair, ...] = ()
    """Those between whom points would have moved, but for the day's limit."""
    in_person: tuple[int, ...] = ()
    """The players who played it themselves. The first release did not note that, so its hands have none."""
    nearness: tuple[Nearness, ...] = ()
    """By the seats of the hand, if other tables got the same deal."""
    options: tuple[tuple[str, Any], ...] = ()
    """The rules that differ from the game's defaults. Earlier releases noted none, and had none that `moved` needs."""
    opened: tuple[bool, ...] = ()
    """By the seats of the hand, in a game that has openings. Earlier releases did not note it."""

    def moved(self, game: str) -> dict[Pair, int]:
        """The league points that went between each two people, if the hand counted."""
        moved = transfers(self.counted, self.change, rules_with(game, self.options))
        return {pair: points for pair, points in moved.items() if pair not in self.capped}


class SheetRow(NamedTuple):
    """A hand on the score sheet, by the seats of the table."""

    hand: int
    winner: TableSeat | None
    changes: tuple[int | None, ...]
    """None for a seat that was not dealt in."""
    totals: tuple[int, ...]


def sheet_rows(summaries: Iterable[Summary]) -> list[SheetRow]:
    rows = []
    for number, hand in enumerate(summaries, 1):
        change = dict(zip(hand.dealt, hand.change, strict=True))
        rows.append(SheetRow(number, hand.winner, tuple(map(change.get, table_seats(len(hand.totals)))), hand.totals))
    return rows


def seated_for(state: TableState, hand: int) -> TableState:
    """The table with a computer player again in each seat that a person took over after this hand."""
    return replace(state, seats=tuple(Seat(side=seat.side) if seat.first_hand > hand else seat for seat in state.seats))


def as_rated(state: TableState) -> TableState:
    """The table with a computer player in the seat of everyone who was not there from the start."""
    return replace(state, seats=tuple(Seat(side=seat.side) if seat.is_late else seat for seat in state.seats))


class PastHand(NamedTuple):
    state: TableState
    """The table as it is now, which may be several hands on."""
    number: int
    record: Record
    summary: Summary
    feats: tuple[tuple[int, str], ...] = ()
    """Those that a player did for the first time, each after its player."""

    @property
    def seated(self) -> TableState:
        """The state to take this hand's names from."""
        return seated_for(self.state, self.number)

    def view(self, hand: TableView | None) -> PublicView:
        """The table as it was seated for this hand, at one moment of it."""
        summary = self.summary
        state = replace(self.seated, hand=self.number, dealt=summary.dealt, counted=summary.counted)
        state = replace(state, timed_out=summary.timed_out, stood_in=summary.stood_in)
        proof = self.record.proof
        assert proof
        return PublicView(state, hand, proof.dice, proof.dealer_dice)
