"""A match: the score that runs from hand to hand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from okey.chain import LINKS
from okey.rules import Rules
from okey.seats import TableSeat, table_seats
from okey.views import TableView


@lru_cache(maxsize=256)
def _standing(out_after: tuple[int | None, ...]) -> tuple[TableSeat, ...]:
    return tuple(TableSeat(seat) for seat, out in enumerate(out_after) if out is None)


@dataclass(frozen=True, slots=True)
class Match:
    points: tuple[int, ...]
    out_after: tuple[int | None, ...]
    """For each seat that dropped out, how many hands it lasted."""
    dealer: TableSeat
    hands: int = 0
    decided: int = 0
    over: bool = False

    @classmethod
    def begin(cls, rules: Rules, seats: int, dealer: TableSeat) -> Self:
        return cls((rules.first_points,) * seats, (None,) * seats, dealer)

    @property
    def standing(self) -> tuple[TableSeat, ...]:
        """The seats that are dealt into the next hand. A hand numbers its own seats in this order."""
        return _standing(self.out_after)

    def next_seat(self, seat: TableSeat) -> TableSeat:
        return next((other for other in self.standing if other > seat), self.standing[0])

    def after(self, table: TableView) -> Self:
        """The match once a finished hand is counted."""
        assert table.result
        return self.scored(table.rules, table.points, table.result.kind == "void")

    def scored(self, rules: Rules, changes: Sequence[int], is_void: bool) -> Self:
        """`changes` has a hand's points for each seat that is standing."""
        change = dict(zip(self.standing, changes, strict=True))
        points = tuple(self.points[seat] + change.get(seat, 0) for seat in table_seats(len(self.points)))
        hands, decided = self.hands + 1, self.decided + (not is_void)
        out_after = tuple(
            hands if out is None and rules.drops_out(left) else out
            for out, left in zip(self.out_after, points, strict=True)
        )
        match = replace(self, points=points, out_after=out_after, hands=hands, decided=decided)
        sides = {rules.side(seat) for seat in match.standing}
        if len(sides) < 2 or rules.ends_match(points, decided) or hands == LINKS:
            return replace(match, over=True)
        return replace(match, dealer=match.next_seat(self.dealer))

    def places(self, rules: Rules, leavers: Collection[TableSeat] = ()) -> tuple[int, ...]:
        """Each seat's place, from 1. Equals share a place, partners count once, and leavers come last."""

        def merit(seat: TableSeat) -> tuple[int, int]:
            """Lasting longer comes before points."""
            if seat in leavers:
                return 0, 0
            lasted = self.out_after[seat] or LINKS + 1
            return lasted, rules.gain * self.points[seat]

        seats = table_seats(len(self.points))
        entrants = {(rules.side(seat), merit(seat)) for seat in seats}
        return tuple(1 + sum(theirs > merit(seat) for _, theirs in entrants) for seat in seats)
