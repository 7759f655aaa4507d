"""The moves of a daily rack."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from okey.classic.finish import finish_with
from okey.daily.puzzle import Puzzle
from okey.daily.view import RULES, DailyView, Turn
from okey.errors import IllegalMove, Rule
from okey.moves import Declare, Discard, Draw, Move, Take
from okey.solver.grouping import most_in_melds
from okey.tiles import Tile, without


@dataclass(frozen=True, slots=True, repr=False)
class Attempt:
    puzzle: Puzzle
    view: DailyView

    @classmethod
    def begin(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle, DailyView(puzzle.indicator, puzzle.rack, puzzle.offers[0].shown))

    def apply(self, move: Move) -> Self:
        """Raises IllegalMove."""
        if self.view.is_over:
            raise IllegalMove(Rule.HAND_OVER)
        match move:
            case Draw() | Take():
                return replace(self, view=self._choose(took=isinstance(move, Take)))
            case Discard(tile) | Declare(tile):
                return replace(self, view=self._end_turn(tile, declares=isinstance(move, Declare)))
        raise IllegalMove(Rule.NOT_IN_THIS_GAME)

    def _choose(self, took: bool) -> DailyView:
        view = self.view
        if view.fresh is not None:
            raise IllegalMove(Rule.ALREADY_DRAWN)
        shown, hidden = self.puzzle.offers[len(view.turns)]
        tile, passed = (shown, view.passed) if took else (hidden, (*view.passed, shown))
        return replace(view, rack=(*view.rack, tile), shown=None, fresh=tile, took=took, passed=passed)

    def _end_turn(self, tile: Tile, declares: bool) -> DailyView:
        """Nothing is gained by playing on, so a discard that leaves a win is one."""
        view = self.view
        if view.fresh is None:
            raise IllegalMove(Rule.DRAW_FIRST)
        if tile not in view.rack:
            raise IllegalMove(Rule.NOT_ON_RACK, tile=tile)
        rack, wins = without(view.rack, tile), finish_with(tile, view.rack, view.indicator, RULES) is not None
        if declares and not wins:
            best = most_in_melds(rack, view.okey)
            raise IllegalMove(Rule.NOT_A_WIN, groups=best.groups, tiles=best.loose)
        turns = (*view.turns, Turn(view.took, view.fresh, tile))
        after = replace(view, rack=rack, fresh=None, turns=turns, has_won=wins)
        return after if after.is_over else replace(after, shown=self.puzzle.offers[len(turns)].shown)


def states(puzzle: Puzzle, moves: Iterable[Move]) -> Iterator[Attempt]:
    """As dealt, then after each move."""
    yield (attempt := Attempt.begin(puzzle))
    for move in moves:
        yield (attempt := attempt.apply(move))


def replay(puzzle: Puzzle, moves: Iterable[Move]) -> Attempt:
    *_, last = states(puzzle, moves)
    return last
