"""Looking back on a finished hand."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from okey.game import Advice, Game
from okey.hand import Hand
from okey.seats import HandSeat, hand_seats
from okey.views import TableView


class Slip(NamedTuple):
    regret: float
    step: int
    """The index of the state in which the choice was made."""
    made: Advice
    better: Advice


def slip_at(game: Game[Any], states: Sequence[Hand[TableView]], step: int) -> Slip | None:
    """The move made at a step beside the coach's, if it was worse, judged on the mover's view at the time."""
    seat, made, _ = states[-1].table.events[step]
    view = states[step].view(seat)
    better = game.choose(view, "hard")
    if better == made or (regret := game.regret(view, made, better)) <= 0:
        return None
    return Slip(regret, step, game.assess(view, made), game.assess(view, better))


def steps_of(states: Sequence[Hand[TableView]], seat: HandSeat) -> list[int]:
    return [step for step, event in enumerate(states[-1].table.events) if event.seat == seat]


def costliest(slips: Iterable[Slip | None], most: int = 3) -> list[Slip]:
    return sorted(filter(None, slips), key=lambda slip: -slip.regret)[:most]


def turn_ends(states: Sequence[Hand[TableView]]) -> list[int]:
    """The indexes of the deal and of the state after each turn."""
    return [
        step
        for step, state in enumerate(states)
        if step in (0, len(states) - 1) or state.table.discards != states[step - 1].table.discards
    ]


def distances(game: Game[Any], states: Sequence[Hand[TableView]]) -> list[list[int]]:
    """For each seat, its distance at the deal and after each turn."""
    ends = [states[step] for step in turn_ends(states)]
    return [[game.distance(state.view(seat)) for state in ends] for seat in hand_seats(states[0].table.seats)]
