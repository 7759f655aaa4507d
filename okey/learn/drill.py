"""A drill: the position of one of a person's own mistakes, as they saw it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from okey.games import GAMES
from okey.learn.position import Mistake, Position, View
from okey.luck.drills import verdict
from okey.moves import Add, Draw, Lay, Move, Open, Swap
from okey.record import Record
from okey.review import Slip, slip_of

KIND = "drill"


class Fault(Enum):
    LOSES_TOO_MUCH = auto()


class Origin(NamedTuple):
    """Where the mistake was made."""

    table: int
    hand: int
    step: int

    @property
    def key(self) -> str:
        return "-".join(map(str, (KIND, *self)))


@dataclass(frozen=True, kw_only=True)
class Drill(Position):
    """It holds no other rack, and nothing of the stock. It is guided once it has been missed."""

    origin: Origin
    slip: Slip

    @property
    def tells_answer(self) -> bool:
        return self.is_guided

    def judge(self, view: View, move: Move) -> Mistake | None:
        made = [event.move for event in view.table.events[self.origin.step :]]
        is_wrong = verdict(GAMES[self.game], self.begun(), [*made, move]) == "wrong"
        return Mistake(Fault.LOSES_TOO_MUCH, {}) if is_wrong else None

    def solution(self, view: View) -> Move:
        return GAMES[self.game].choose(view, "hard")

    def after(self, moves: Sequence[Move]) -> View:
        """Any move but putting tiles on the table is an answer, and passes the turn on. A draw shows no tile."""
        view = super().after(moves)
        if not moves or not view.on_turn or isinstance(moves[-1], Open | Lay | Add | Swap):
            return view
        table = replace(view.table, turn=(view.seat + 1) % view.table.seats, has_drawn=False)
        rack = view.rack[:-1] if isinstance(moves[-1], Draw) else view.rack
        return replace(view, table=table, rack=rack, fresh=None)


def drill_at(record: Record, origin: Origin) -> Drill | None:
    """None if today's coach no longer calls that move a mistake."""
    game, hand = GAMES[record.game], list(record.states())[origin.step]
    view = hand.view(hand.table.turn)
    if (slip := slip_of(game, view, record.moves[origin.step])) is None:
        return None
    # Any tile stands for the stock's, since a draw is judged before it is made.
    return Drill(key=origin.key, game=game.name, start=view, drawn=view.table.indicator, origin=origin, slip=slip)
