"""What each choice lost against the coach's, judged on the mover's view at the time."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from okey.game import Game
from okey.hand import Hand
from okey.moves import Move
from okey.review import own_turn
from okey.seats import HandSeat
from okey.views import SeatView


class Mistake(NamedTuple):
    seat: HandSeat
    step: int
    """The index of the state in which the choice was made."""
    turn: int
    """Among the player's own, counted from 1."""
    made: Move
    better: Move
    loss: float
    """The points by which the player could then expect to end further behind the others."""
    is_clear: bool
    """Beyond doubt, and for a reason that can be put into words. Only these become drills."""


def against_the_coach(game: Game[Any], view: SeatView[Any], move: Move) -> tuple[Move, float]:
    """The coach's move, and what this legal one loses against it."""
    best = game.choose(view, "hard")
    return best, 0.0 if move == best else max(0.0, game.value.loss(view, move, best))


def mistakes(game: Game[Any], states: Sequence[Hand[Any]], left_out: Collection[int] = ()) -> Iterator[Mistake]:
    for step, (seat, made, _) in enumerate(states[-1].table.events):
        if step in left_out:
            continue
        view = states[step].view(seat)
        better, loss = against_the_coach(game, view, made)
        if loss:
            is_clear = loss >= game.value.clear_loss(view) and game.reason(view, made, better) is not None
            yield Mistake(seat, step, own_turn(view.table), made, better, loss, is_clear)
