"""A hand's whole state, with the steps that both games share."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from okey.errors import IllegalMove, Rule
from okey.moves import Discard, Draw, Move, Take
from okey.quarters import Quarters
from okey.seats import HandSeat
from okey.tiles import Tile, Tiles, without
from okey.views import Event, SeatView, TableT

T = TypeVar("T")

LONGEST_HAND = 400
"""A hand is void at this many discards, so that it ends even if everyone keeps taking."""


@dataclass(frozen=True, slots=True, repr=False)
class Setup:
    starter: HandSeat
    indicator: Tile
    racks: tuple[Tiles, ...]
    stock: Tiles
    quarters: bool = False
    """Whether each seat draws from its own quarter of the stock."""


@dataclass(frozen=True, slots=True, repr=False)
class Hand(Generic[TableT]):
    """Immutable. It has no repr, so that it cannot put a rack in a log."""

    setup: Setup
    table: TableT
    racks: tuple[Tiles, ...]
    fresh: Tile | None = None

    def apply(self, move: Move) -> Self:
        """The hand after a move by whoever is on turn. Raises IllegalMove."""
        if self.table.result:
            raise IllegalMove(Rule.HAND_OVER)
        return self._apply(move)

    def _apply(self, move: Move) -> Self:
        raise NotImplementedError

    def view(self, seat: HandSeat) -> SeatView[TableT]:
        return SeatView(self.table, seat, self.racks[seat], self.fresh if seat == self.table.turn else None)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(event.move for event in self.table.events)

    @property
    def stock(self) -> Tiles:
        """The tiles that nobody has drawn, in the order of the deal."""
        if self.setup.quarters:
            return tuple(self.setup.stock[place] for place in self._quarters().places)
        return self.setup.stock[len(self.setup.stock) - self.table.stock :]

    def _quarters(self) -> Quarters:
        return Quarters(len(self.setup.stock), self.setup.starter, self.table.events)

    @property
    def _rack(self) -> Tiles:
        return self.racks[self.table.turn]

    def _after(self, move: Move, rack: Tiles, fresh: Tile | None, shown: Tile | None = None, **changes: Any) -> Self:
        seat = self.table.turn
        table = replace(self.table, events=(*self.table.events, Event(seat, move, shown)), **changes)
        return type(self)(self.setup, table, put(self.racks, seat, rack), fresh)

    def _with(self, **changes: Any) -> Self:
        return replace(self, table=replace(self.table, **changes))

    def _draw(self) -> Self:
        self._check_not_drawn()
        if not self.table.stock:
            raise IllegalMove(Rule.STOCK_EMPTY)
        place = self._quarters().draw(self.table.turn) if self.setup.quarters else -self.table.stock
        tile = self.setup.stock[place]
        return self._after(Draw(), (*self._rack, tile), tile, has_drawn=True, stock=self.table.stock - 1)

    def _take(self, **changes: Any) -> Self:
        self._check_not_drawn()
        source = (self.table.turn - 1) % self.table.seats
        *pile, tile = self.table.piles[source]
        piles = put(self.table.piles, source, tuple(pile))
        return self._after(Take(), (*self._rack, tile), tile, tile, has_drawn=True, piles=piles, **changes)

    def _discard(self, tile: Tile, **changes: Any) -> Self:
        table = self.table
        return self._after(
            Discard(tile),
            self._rack_without(tile),
            None,
            piles=put(table.piles, table.turn, (*table.piles[table.turn], tile)),
            turn=HandSeat((table.turn + 1) % table.seats),
            has_drawn=False,
            discards=table.discards + 1,
            **changes,
        )

    def _check_not_drawn(self) -> None:
        if self.table.has_drawn:
            raise IllegalMove(Rule.ALREADY_DRAWN if self.table.discards else Rule.STARTER_DOES_NOT_DRAW)

    def _check_drawn(self) -> None:
        if not self.table.has_drawn:
            raise IllegalMove(Rule.DRAW_FIRST if self.table.stock else Rule.STOCK_EMPTY)

    def _rack_without(self, *tiles: Tile) -> Tiles:
        self._check_drawn()
        for tile in tiles:
            if self._rack.count(tile) < tiles.count(tile):
                raise IllegalMove(Rule.NOT_ON_RACK, tile=tile)
        return without(self._rack, *tiles)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
