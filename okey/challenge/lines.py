"""A line is one person's play of one deal."""

from typing import Any, NamedTuple

from okey.challenge.scoring import Outcome
from okey.game import Game
from okey.games import GAMES
from okey.hand import Hand
from okey.nearness import nearness
from okey.record import Record
from okey.seats import HandSeat
from okey.views import Event, SeatView, TableView


class Line(NamedTuple):
    record: Record
    seat: HandSeat


class Turn(NamedTuple):
    events: tuple[Event, ...]
    after: SeatView[TableView]
    distance: int


def coach_line(game: Game[Any], hand: Hand[Any], seat: HandSeat) -> tuple[Line, Outcome]:
    """`hard` in the person's seat, against the same three."""
    while not hand.table.result:
        hand = hand.apply(game.choose(hand.view(hand.table.turn), "hard"))
    outcome = Outcome(hand.table.points[seat], nearness(game, hand)[seat], hand.table.result.winner == seat)
    return Line(Record.of(game, hand), seat), outcome


def own_turns(line: Line) -> list[Turn]:
    game, turns = GAMES[line.record.game], []
    states = line.record.states()
    began = next(states).table
    for hand in states:
        table = hand.table
        if table.result or table.discards != began.discards:
            if began.turn == line.seat:
                view = hand.view(line.seat)
                turns.append(Turn(tuple(table.events[len(began.events) :]), view, game.distance(view)))
            began = table
    return turns


def parting(one: list[Turn], other: list[Turn]) -> int | None:
    """The index of the first turn that two lines played differently. The computers never differ first."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a.events != b.events), None)
