"""A match that was played on real tiles, of which only the scores are known."""

from typing import NamedTuple

from okey.match import Match
from okey.match_result import HandResult, Placed
from okey.rules import Rules
from okey.seats import TableSeat, table_seats
from okey.table.server_rules import Place
from okey.table.state import Fixture, Friendly, Seat, TableState


class ScoredHand(NamedTuple):
    points: tuple[int, ...]
    """By seat: what each won or lost."""
    winner: TableSeat | None = None
    doublings: tuple[str, ...] = ()
    dealt: tuple[TableSeat, ...] | None = None
    """Those who have not dropped out. None for all."""

    @property
    def seats(self) -> tuple[TableSeat, ...]:
        return self.dealt or tuple(table_seats(len(self.points)))


class RealMatch(NamedTuple):
    place: Place
    game: str
    rules: Rules
    people: tuple[int, ...]
    """By seat. With partners, the rules say who sides with whom."""
    hands: tuple[ScoredHand, ...]
    began_at: float
    first_points: int = 0
    friendly: Friendly | None = None
    out_after: tuple[int | None, ...] | None = None
    """As in `Match`. None if nobody dropped out."""
    fixture: Fixture | None = None

    def totals(self, hands: int) -> tuple[int, ...]:
        """After so many hands."""
        seats = range(len(self.people))
        return tuple(self.first_points + sum(hand.points[seat] for hand in self.hands[:hands]) for seat in seats)

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(self.rules.side(seat) for seat in range(len(self.people)))

    def state(self, id: int, season: int) -> TableState:
        count, out_after = len(self.hands), self.out_after or (None,) * len(self.people)
        return TableState(
            id=id,
            server=self.place.server,
            channel=self.place.channel,
            parent=self.place.parent,
            locale=self.place.locale,
            stage="closed",
            ending="finished",
            game_name=self.game,
            options=self.rules.changes(),
            commitment="",
            seats=tuple(Seat(player=player, side=side) for player, side in zip(self.people, self.sides, strict=True)),
            size=len(self.people),
            fixture=self.fixture,
            is_real_tiles=True,
            since=self.began_at,
            started_at=self.began_at,
            season=season,
            friendly=self.friendly,
            match=Match(self.totals(count), out_after, TableSeat(0), count, count, over=True),
            hand=count,
        )

    def results(self) -> list[HandResult]:
        return [
            HandResult(
                number,
                tuple(self.people[seat] for seat in hand.seats),
                tuple(self.sides[seat] for seat in hand.seats),
                tuple(hand.points[seat] for seat in hand.seats),
                None if hand.winner is None else hand.seats.index(hand.winner),
                hand.doublings,
            )
            for number, hand in enumerate(self.hands, 1)
        ]

    def places(self, state: TableState) -> list[Placed]:
        return list(map(Placed._make, zip(self.people, self.sides, state.places(), strict=True)))
