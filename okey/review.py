"""Looking back on a finished hand."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from okey.game import Advice, Game
from okey.hand import Hand
from okey.seats import HandSeat, hand_seats


class Slip(NamedTuple):
    regret: float
    step: int
    """The index of the state in which the choice was made."""
    made: Advice
    better: Advice


def costliest_choices(game: Game[Any], states: Sequence[Hand[Any]], seat: HandSeat, most: int = 3) -> list[Slip]:
    """A seat's worst moves beside the coach's, each judged on that seat's view at the time."""
    slips = []
    for step, event in enumerate(states[-1].table.events):
        if event.seat == seat:
            view = states[step].view(seat)
            better = game.choose(view, "hard")
            if better != event.move and (regret := game.regret(view, event.move, better)) > 0:
                slips.append(Slip(regret, step, game.assess(view, event.move), game.assess(view, better)))
    return sorted(slips, key=lambda slip: -slip.regret)[:most]


def turn_ends(states: Sequence[Hand[Any]]) -> list[int]:
    """The indexes of the deal and of the state after each turn."""
    return [
        step
        for step, state in enumerate(states)
        if step in (0, len(states) - 1) or state.table.discards != states[step - 1].table.discards
    ]


def distances(game: Game[Any], states: Sequence[Hand[Any]]) -> list[list[int]]:
    """For each seat, its distance at the deal and after each turn."""
    ends = [states[step] for step in turn_ends(states)]
    return [[game.distance(state.view(seat)) for state in ends] for seat in hand_seats(states[0].table.seats)]
