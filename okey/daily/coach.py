"""The coach plays a daily rack from its player's sight alone. Its count is par, and it marks a player's turns."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import count

from okey.chain import Luck
from okey.classic.finish import best_finish
from okey.classic.players.hard import Hard
from okey.classic.players.medium import distance_of
from okey.daily.attempt import Attempt, states
from okey.daily.puzzle import Puzzle, shuffled
from okey.daily.view import RULES, DailyView
from okey.moves import Declare, Discard, Draw, Move, Take

PARS = range(5, 11)
_HARD = Hard()


class Mark(StrEnum):
    """It judges choices and not luck. A mark for progress would tell others on which turns the hidden tile helps."""

    SOUND = "s"
    OTHER_TILE = "o"
    """The coach would have chosen the other of the two tiles."""
    SETBACK = "b"
    """The discard left the rack further from a win than it had to."""


def choose(view: DailyView) -> Move:
    if (shown := view.shown) is not None:
        wins = best_finish((*view.rack, shown), view.indicator, RULES)
        return Take() if wins or shown == view.okey or _HARD.wants(view.as_seat, shown) else Draw()
    return Declare(finish.tile) if (finish := view.finish) else Discard(_HARD.discard(view.as_seat))


def _line_for_par(puzzle: Puzzle) -> tuple[Move, ...] | None:
    attempt, moves = Attempt.begin(puzzle), []
    while not attempt.view.is_over and attempt.view.turn <= max(PARS):
        moves.append(move := choose(attempt.view))
        attempt = attempt.apply(move)
    return tuple(moves) if attempt.view.has_won and attempt.view.turn in PARS else None


def puzzle_of(secret: str, day: str) -> tuple[Puzzle, tuple[Move, ...]]:
    """The day's first shuffle whose par is in range, with the coach's moves."""
    puzzles = (shuffled(Luck(secret, (day,), number)) for number in count())
    return next((puzzle, line) for puzzle in puzzles if (line := _line_for_par(puzzle)))


def marks_of(puzzle: Puzzle, moves: Sequence[Move]) -> tuple[Mark, ...]:
    """One for each turn."""
    sights = [attempt.view for attempt in states(puzzle, moves)]

    def mark(at: int) -> Mark:
        before, holding, after = sights[at : at + 3]
        table = holding.as_seat.table
        if distance_of(after.rack, table) > distance_of(holding.rack, table):
            return Mark.SETBACK
        return Mark.SOUND if choose(before) == moves[at] else Mark.OTHER_TILE

    return tuple(map(mark, range(0, len(moves) - 1, 2)))
