"""What everyone sees of a hand of 101."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from okey.moves import Return
from okey.seats import HandSeat
from okey.tiles import Tile, Tiles, flatten
from okey.views import LaidGroup, SeatView, TableView
from okey.yuzbir.groups import Group
from okey.yuzbir.rules import OPENING_PAIRS, YuzbirRules


class Opening(NamedTuple):
    pairs: bool
    worth: int
    """Its points, or its number of pairs."""
    turn: int
    """How many discards came before it."""


Cause = Literal["discard", "feeding", "okey taken", "return"]


class Charge(NamedTuple):
    """A penalty that falls during a hand."""

    at: int
    """The place among the events of the move that brought it."""
    seat: HandSeat
    cause: Cause
    points: int


class Score(NamedTuple):
    """How one seat's points for a finished hand come about: base × multiplier + penalties."""

    reason: str
    base: int
    multiplier: int
    penalties: int

    @property
    def total(self) -> int:
        return self.base * self.multiplier + self.penalties


@lru_cache(maxsize=8192)
def laid_group(number: int, group: Group) -> LaidGroup:
    tiles = [(tile, group.stands_for(at) if tile == group.okey else ()) for at, tile in enumerate(group.tiles)]
    return LaidGroup(number, group.owner, tuple(tiles))


@dataclass(frozen=True, slots=True)
class YuzbirTable(TableView):
    rules: YuzbirRules
    groups: tuple[Group, ...] = ()
    openings: tuple[Opening | None, ...] = ()
    charges: tuple[Charge, ...] = ()
    """The penalties that have fallen, in order."""
    taken: Tile | None = None
    """A discard that was taken and is not on the table yet."""
    added: tuple[int, ...] = ()
    """The group's number for each tile added in this turn."""
    scores: tuple[Score, ...] = ()

    @property
    def face_up(self) -> Tiles:
        return (self.indicator, *flatten(self.piles), *flatten(group.tiles for group in self.groups))

    @property
    def laid(self) -> list[LaidGroup]:
        return [laid_group(number, group) for number, group in enumerate(self.groups, 1)]

    @property
    def opened(self) -> tuple[bool, ...]:
        return tuple(opening is not None for opening in self.openings)

    @property
    def returned(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1].move, Return)

    @property
    def pairs_allowed(self) -> bool:
        return any(opening and opening.pairs for opening in self.openings)

    @property
    def pairs_would_void(self) -> bool:
        """Whether one more opening with pairs would be everyone's."""
        return sum(bool(opening and opening.pairs) for opening in self.openings) == self.seats - 1

    @property
    def previous(self) -> HandSeat:
        return HandSeat((self.turn - 1) % self.seats)

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(sum(each.points for each in self.charges if each.seat == seat) for seat in range(self.seats))

    def charged(self, seat: int) -> dict[Cause, int]:
        """A seat's penalties by their cause."""
        points: dict[Cause, int] = {}
        for charge in self.charges:
            if charge.seat == seat:
                points[charge.cause] = points.get(charge.cause, 0) + charge.points
        return points

    def opponents(self, seat: int) -> list[int]:
        return [other for other in range(self.seats) if self.rules.side(other) != self.rules.side(seat)]

    def needed(self, pairs: bool) -> int:
        """The points, or the pairs, that an opening needs now."""
        to_beat = [opening.worth + 1 for opening in self.openings if opening and opening.pairs == pairs]
        return max(to_beat) if self.rules.rising and to_beat else OPENING_PAIRS if pairs else self.rules.opening

    def must_wait(self, seat: int) -> bool:
        """Whether a seat has opened in this turn, at a table where it may then only discard."""
        opening = self.openings[seat]
        return self.rules.wait_after_opening and opening is not None and opening.turn == self.discards

    def is_penalised(self, discard: Tile) -> bool:
        return discard == self.okey or any(discard in group.fitting for group in self.groups)


YuzbirView = SeatView[YuzbirTable]
