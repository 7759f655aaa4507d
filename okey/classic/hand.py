"""The moves of classic Okey."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Self

from okey.classic import banko
from okey.classic.finish import Finish, best_finish, finish_with
from okey.classic.rules import ClassicRules
from okey.classic.scoring import banko_terms, charges, show_points
from okey.errors import IllegalMove, Rule
from okey.hand import LONGEST_HAND, Hand
from okey.moves import Declare, Discard, Draw, Move, Pass, Show, Take
from okey.solver.grouping import most_in_melds, most_pairs
from okey.tiles import Tile, Tiles
from okey.views import Result, SeatView, TableView


@dataclass(frozen=True, slots=True)
class ClassicTable(TableView):
    rules: ClassicRules
    scores: tuple[banko.Score, ...] = ()
    """Of a hand of banko that was won."""

    def cost_of(self, rack: Tiles) -> int:
        """In banko, what a rack scores if someone else wins with an ordinary finish."""
        return banko.leftover(rack, self.okey, self.rules.pairs).cost * banko.factor(self.indicator)

    @property
    def last_chance(self) -> bool:
        """The stock ran out before this turn, so the player wins with the last discard or nobody does."""
        return not self.stock and not isinstance(self.events[-1].move, Draw)


ClassicView = SeatView[ClassicTable]


def why_not_show(view: ClassicView) -> Rule | None:
    table = view.table
    if not table.rules.show_indicator:
        return Rule.SHOW_OFF
    if any(event.seat == view.seat for event in table.events):
        return Rule.SHOW_TOO_LATE
    return None if table.indicator in view.rack else Rule.SHOW_NEEDS_TWIN


class ClassicHand(Hand[ClassicTable]):
    __slots__ = ()

    def _apply(self, move: Move) -> Self:
        match move:
            case Draw():
                return self._draw()
            case Take():
                return self._take()
            case Discard(tile):
                return self._end_turn(tile)
            case Declare(tile):
                return self._declare(tile)
            case Show():
                if rule := why_not_show(self.view(self.table.turn)):
                    raise IllegalMove(rule)
                return self._after(move, self._rack, None, points=self._after_show())
            case Pass():
                if not self.table.last_chance:
                    raise IllegalMove(Rule.NOTHING_TO_PASS)
                if self.table.has_drawn:
                    raise IllegalMove(Rule.MUST_DECLARE)
                return self._after(move, self._rack, None, result=Result("void"))
        raise IllegalMove(Rule.NOT_IN_THIS_GAME)

    def _end_turn(self, tile: Tile) -> Self:
        if self.table.has_drawn and self.table.last_chance:
            raise IllegalMove(Rule.MUST_DECLARE)
        hand = self._discard(tile)
        table = hand.table
        stuck = not table.stock and not best_finish((*hand._rack, tile), table.indicator, table.rules)
        return hand._with(result=Result("void")) if stuck or table.discards == LONGEST_HAND else hand

    def _declare(self, tile: Tile) -> Self:
        table, shown = self.table, self._rack_without(tile)
        finish = finish_with(tile, self._rack, table.indicator, table.rules)
        if finish is None:
            if other := best_finish(self._rack, table.indicator, table.rules):
                raise IllegalMove(Rule.WRONG_CENTRE_TILE, tile=other.tile)
            best = most_in_melds(shown, table.okey)
            raise IllegalMove(Rule.NOT_A_WIN, groups=best.groups, tiles=best.loose)
        groups = (most_pairs if "pairs" in finish.doublings else most_in_melds)(shown, table.okey).groups
        result = Result("win", table.turn, finish.doublings, groups, tile)
        if not table.rules.banko:
            paid = charges(table.rules, table.seats, table.turn, finish.loss)
            return self._after(Declare(tile), shown, None, result=result, points=self._added(paid))
        scores = tuple(self._banko_score(seat, finish) for seat in range(table.seats))
        points = self._added(table.rules.by_side([prod(score.terms) for score in scores]))
        return self._after(Declare(tile), shown, None, result=result, points=points, scores=scores)

    def _banko_score(self, seat: int, finish: Finish) -> banko.Score:
        table, rules = self.table, self.table.rules
        has_lost = rules.side(seat) != rules.side(table.turn)
        left = banko.leftover(self.racks[seat], table.okey, rules.pairs) if has_lost else None
        factor = banko.factor(table.indicator)
        terms = banko_terms(rules, seat, table.turn, factor, len(finish.doublings), left.cost if left else 0)
        if left:
            return banko.Score("pairs" if left.by_pairs else "melds", terms, left)
        return banko.Score("won" if seat == table.turn else "partner", terms)

    def _after_show(self) -> tuple[int, ...]:
        table = self.table
        points = show_points(table.rules, table.seats, table.turn, banko.factor(table.indicator))
        return self._added(table.rules.by_side(points) if table.rules.banko else points)

    def _added(self, points: Sequence[int]) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.table.points, points, strict=True)))
