"""A set position: one seat's view, with a judge of its moves. A lesson is one, and so is a drill."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple

from okey.errors import IllegalMove
from okey.games import GAMES
from okey.hand import Hand, Setup, put
from okey.layout import Sort
from okey.moves import Move
from okey.plans import Plan, Play
from okey.tiles import Tile
from okey.views import SeatView, TableView

View = SeatView[Any]


class Mistake(NamedTuple):
    """Why a move is not accepted: a `Rule` that it breaks, or a reason of the position's own."""

    why: Enum
    facts: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Position(ABC):
    key: str
    """Its kind and its name, as in `lesson-run`. Buttons carry it, so it has no colon."""
    game: str
    start: View
    drawn: Tile | None = None
    """The top of the stock, if a draw can be accepted."""
    sort: Sort = "melds"
    is_guided: bool = False
    """Its moves are pointed out unasked."""

    @property
    def kind(self) -> str:
        return self.key.partition("-")[0]

    @property
    def tells_answer(self) -> bool:
        """Whether a hint, or a mistake, may point out the solution."""
        return True

    @abstractmethod
    def judge(self, view: View, move: Move) -> Mistake | None:
        """Of a legal move, made from this view."""

    @abstractmethod
    def solution(self, view: View) -> Move:
        """A move that is accepted."""

    def is_solved(self, view: View) -> bool:
        return not view.on_turn

    def begun(self) -> Hand[Any]:
        """With no other rack in play."""
        view, table = self.start, self.start.table
        racks = put(((),) * table.seats, view.seat, view.rack)
        stock = () if self.drawn is None else (self.drawn,) * table.stock
        begun = GAMES[self.game].begin(table.rules, Setup(view.seat, table.indicator, racks, stock))
        return replace(begun, table=table, fresh=view.fresh)

    def after(self, moves: Sequence[Move]) -> View:
        """By the real rules. Raises IllegalMove."""
        hand = self.begun()
        for move in moves:
            hand = hand.apply(move)
        return hand.view(self.start.seat)


class Reached(NamedTuple):
    """A position after some accepted moves."""

    view: SeatView[TableView]
    best: Play | None
    solution: Move | None
    """None once it is solved."""


def reach(position: Position, made: Sequence[Move]) -> Reached:
    view, game = position.after(made), GAMES[position.game]
    if position.is_solved(view):
        return Reached(view, None, None)
    return Reached(view, game.search(view) if game.must_search(view) else None, position.solution(view))


def try_moves(position: Position, made: Sequence[Move], wanted: Move | Plan) -> tuple[Move, ...] | Mistake:
    """All the moves so far, with those that are wanted now. One mistake among them, and none is made."""
    game, moves = GAMES[position.game], tuple(made)
    view = position.after(moves)
    try:
        for move in game.plan(view, wanted, game.search(view)) if isinstance(wanted, Plan) else [wanted]:
            following = position.after((*moves, move))
            if mistake := position.judge(view, move):
                return mistake
            view, moves = following, (*moves, move)
    except IllegalMove as illegal:
        return Mistake(illegal.rule, illegal.facts)
    return moves
