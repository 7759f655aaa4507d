"""What can be seen of a hand: by everyone, and from one seat."""

from collections import Counter
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from okey.moves import Move
from okey.rules import Rules
from okey.seats import HandSeat
from okey.tiles import FULL_SET, Tile, Tiles, flatten, okey_of


class Event(NamedTuple):
    seat: HandSeat
    move: Move
    tile: Tile | None = None
    """The discard that was taken or returned. Never a drawn tile."""


@dataclass(frozen=True, slots=True)
class Result:
    kind: Literal["win", "void", "exhausted"]
    winner: HandSeat | None = None
    doublings: tuple[str, ...] = ()
    groups: tuple[Tiles, ...] = ()
    """What the winner showed."""
    last_tile: Tile | None = None


class LaidGroup(NamedTuple):
    """A group that lies on the table, in a game that has any."""

    number: int
    owner: HandSeat
    tiles: tuple[tuple[Tile, Tiles], ...]
    """Each tile, with the faces that it stands for if it is an okey."""


@dataclass(frozen=True, slots=True)
class TableView:
    """What lies on the table in one hand, for all to see. It holds no rack."""

    rules: Rules
    indicator: Tile
    turn: HandSeat
    stock: int
    piles: tuple[Tiles, ...]
    points: tuple[int, ...]
    """Each seat's change in this hand so far."""
    has_drawn: bool = True
    discards: int = 0
    events: tuple[Event, ...] = ()
    result: Result | None = None

    @property
    def okey(self) -> Tile:
        return okey_of(self.indicator)

    @property
    def seats(self) -> int:
        return len(self.piles)

    @property
    def offered(self) -> Tile | None:
        """The discard that the player on turn may take."""
        pile = self.piles[self.turn - 1]
        return pile[-1] if pile and not self.has_drawn else None

    def held(self, rack_size: int) -> list[int]:
        """How many tiles each seat holds, which anyone can count."""
        counts = [rack_size] * self.seats
        counts[self.events[0].seat if self.events else self.turn] += 1
        for seat, move, _ in self.events:
            counts[seat] += move.gain
        return counts

    @property
    def laid(self) -> list[LaidGroup]:
        return []

    @property
    def opened(self) -> tuple[bool, ...]:
        """Whether each seat has opened, in a game that has openings."""
        return ()

    @property
    def face_up(self) -> Tiles:
        return (self.indicator, *flatten(self.piles))


TableT = TypeVar("TableT", bound=TableView)


@dataclass(frozen=True, slots=True)
class SeatView(Generic[TableT]):
    """The public table and one rack. Messages, hints and computer players get this, never the hand."""

    table: TableT
    seat: HandSeat
    rack: Tiles
    fresh: Tile | None = None
    """The tile that came to the rack this turn."""

    @property
    def on_turn(self) -> bool:
        return self.table.result is None and self.table.turn == self.seat

    @property
    def must_draw(self) -> bool:
        return self.on_turn and not self.table.has_drawn

    @property
    def must_discard(self) -> bool:
        return self.on_turn and self.table.has_drawn

    def unseen(self) -> Counter[Tile]:
        """The tiles that are neither on this rack nor face up."""
        tiles = Counter(FULL_SET)
        tiles.subtract(self.rack + self.table.face_up)
        return tiles
