"""A match: the score that runs from hand to hand."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from okey.chain import LINKS
from okey.rules import Rules
from okey.views import TableView


@dataclass(frozen=True, slots=True)
class Match:
    points: tuple[int, ...]
    out_after: tuple[int | None, ...]
    """For each seat that dropped out, how many hands it lasted."""
    dealer: int
    hands: int = 0
    decided: int = 0
    over: bool = False

    @classmethod
    def begin(cls, rules: Rules, seats: int, dealer: int) -> Self:
        return cls((rules.first_points,) * seats, (None,) * seats, dealer)

    @property
    def standing(self) -> tuple[int, ...]:
        """The seats that are dealt into the next hand. A hand numbers its own seats in this order."""
        return tuple(seat for seat, out in enumerate(self.out_after) if out is None)

    def next_seat(self, seat: int) -> int:
        return next((other for other in self.standing if other > seat), self.standing[0])

    def after(self, table: TableView) -> Self:
        """The match once a finished hand is counted."""
        assert table.result
        change = dict(zip(self.standing, table.points, strict=True))
        points = tuple(old + change.get(seat, 0) for seat, old in enumerate(self.points))
        hands, decided = self.hands + 1, self.decided + (table.result.kind != "void")
        out_after = tuple(
            hands if out is None and table.rules.drops_out(left) else out
            for out, left in zip(self.out_after, points, strict=True)
        )
        match = replace(self, points=points, out_after=out_after, hands=hands, decided=decided)
        sides = {table.rules.side(seat) for seat in match.standing}
        if len(sides) < 2 or table.rules.ends_match(points, decided) or hands == LINKS:
            return replace(match, over=True)
        return replace(match, dealer=match.next_seat(self.dealer))

    def places(self, rules: Rules, gain: int, leavers: Collection[int] = ()) -> tuple[int, ...]:
        """Each seat's place, from 1. Equals share a place, partners count once, and leavers come last."""
        merit = [
            (0, 0) if seat in leavers else (self.out_after[seat] or LINKS + 1, gain * points)
            for seat, points in enumerate(self.points)
        ]
        return tuple(
            1 + len({(rules.side(seat), other) for seat, other in enumerate(merit) if other > mine}) for mine in merit
        )
