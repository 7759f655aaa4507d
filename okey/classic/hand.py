"""The moves of classic Okey."""

from dataclasses import dataclass
from math import prod
from typing import Self

from okey.classic import banko
from okey.classic.finish import Finish, best_finish, finish_with
from okey.classic.rules import ClassicRules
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
            return self._after(Declare(tile), shown, None, result=result, points=self._charged(finish.loss))
        scores = tuple(self._banko_score(seat, finish) for seat in range(table.seats))
        points = self._added([prod(score.terms) for score in scores])
        return self._after(Declare(tile), shown, None, result=result, points=points, scores=scores)

    def _banko_score(self, seat: int, finish: Finish) -> banko.Score:
        table, rules = self.table, self.table.rules
        times = (banko.factor(table.indicator), *(2 for _ in finish.doublings))
        if seat == table.turn:
            return banko.Score("won", (-banko.REWARD, *times))
        if rules.side(seat) == rules.side(table.turn):
            return banko.Score("partner", (0,))
        left = banko.leftover(self.racks[seat], table.okey, rules.pairs)
        return banko.Score("pairs" if left.by_pairs else "melds", (left.cost, *times), left)

    def _after_show(self) -> tuple[int, ...]:
        table = self.table
        if not table.rules.banko:
            return self._charged(1)
        reward = banko.REWARD * banko.factor(table.indicator)
        return self._added([-reward * (seat == table.turn) for seat in range(table.seats)])

    def _added(self, scores: list[int]) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.table.points, self.table.rules.by_side(scores), strict=True)))

    def _charged(self, loss: int) -> tuple[int, ...]:
        """The points once every opponent of the player on turn has paid."""
        side = self.table.rules.side
        return tuple(
            points - loss * (side(seat) != side(self.table.turn)) for seat, points in enumerate(self.table.points)
        )
