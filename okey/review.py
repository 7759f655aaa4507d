"""Looking back on a finished hand."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from okey.game import Advice, Game
from okey.hand import Hand
from okey.moves import Move
from okey.reasons import Reason
from okey.record import Record
from okey.seats import HandSeat, hand_seats
from okey.views import SeatView, TableView


class Slip(NamedTuple):
    reason: Reason
    turn: int
    """Among the player's own, counted from 1."""
    step: int
    """The index of the state in which the choice was made."""
    made: Advice
    better: Advice


def own_turn(table: TableView) -> int:
    """Which of their own turns the player on turn is at, counted from 1."""
    return table.discards // table.seats + 1


def slip_at(game: Game[Any], states: Sequence[Hand[TableView]], step: int) -> Slip | None:
    """The move made at a step beside the coach's, if it was worse, judged on the mover's view at the time."""
    seat, made, _ = states[-1].table.events[step]
    return slip_of(game, states[step].view(seat), made)


def slip_of(game: Game[Any], view: SeatView[TableView], made: Move) -> Slip | None:
    step = len(view.table.events)
    better = game.choose(view, "hard")
    if better == made or (reason := game.reason(view, made, better)) is None:
        return None
    return Slip(reason, own_turn(view.table), step, game.assess(view, made), game.assess(view, better))


def steps_of(states: Sequence[Hand[TableView]], seat: HandSeat, made_for: Collection[int] = ()) -> list[int]:
    """A seat's own choices, without the moves that were made for it."""
    return [step for step, event in enumerate(states[-1].table.events) if event.seat == seat and step not in made_for]


def costliest(slips: Iterable[Slip | None], most: int = 3) -> list[Slip]:
    """One a turn at most."""
    by_turn: dict[int, Slip] = {}
    for slip in sorted(filter(None, slips), key=lambda slip: -slip.reason.regret):
        by_turn.setdefault(slip.turn, slip)
    return list(by_turn.values())[:most]


def turn_ends(states: Sequence[Hand[TableView]]) -> list[int]:
    """The indexes of the deal and of the state after each turn."""
    return [
        step
        for step, state in enumerate(states)
        if step in (0, len(states) - 1) or state.table.discards != states[step - 1].table.discards
    ]


def end_of_turn(states: Sequence[Hand[TableView]], slip: Slip) -> int:
    """The index of the state that shows the whole turn in which a slip was made."""
    return next(end for end in turn_ends(states) if end > slip.step)


def distances_in(game: Game[Any], record: Record) -> list[list[int]]:
    return distances(game, list(record.states()))


def distances(game: Game[Any], states: Sequence[Hand[TableView]]) -> list[list[int]]:
    """For each seat, its distance at the deal and after each turn."""
    ends = [states[step] for step in turn_ends(states)]
    return [[game.distance(state.view(seat)) for state in ends] for seat in hand_seats(states[0].table.seats)]
