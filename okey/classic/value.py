"""The position value of classic Okey: `hard`'s chance to win, as points."""

from collections.abc import Collection
from statistics import fmean

from okey.classic.banko import REWARD, factor, leftover
from okey.classic.finish import Finish, best_finish, finish_with, loss_for
from okey.classic.hand import ClassicView, why_not_show
from okey.classic.players.hard_banko import USUAL_COST, expected_score
from okey.classic.players.outlook import Survey, pace_at, rounds_of
from okey.classic.players.reading import Reading
from okey.classic.players.weights import chance, shipped_weights
from okey.classic.scoring import charges, show_points
from okey.moves import Declare, Discard, Draw, Move, Show, Take
from okey.tiles import Colour, Tile, Tiles, face_of, without
from okey.value import Expected, for_everyone

_CLEAR_LOSS = 0.12
"""Of the chance to win."""
_NEAR = 2
"""Further from a win, one helpful tile does about as much good as another."""


def _expected(view: ClassicView, to_win: float, rack: Tiles) -> Expected:
    """The others share the rest of the chance equally."""
    table, rules = view.table, view.table.rules
    theirs = (1 - to_win) / (table.seats - 1)
    if rules.banko:
        own = expected_score(to_win, leftover(rack, table.okey, rules.pairs).cost, table)
        scores = for_everyone(rules, table.seats, view.seat, own, expected_score(theirs, USUAL_COST, table))
        return tuple(factor(table.indicator) * score for score in scores)
    loss = loss_for(rules.red_black_doubles and table.indicator.colour in (Colour.RED, Colour.BLACK))
    return tuple(-loss * (1 - side) for side in for_everyone(rules, table.seats, view.seat, to_win, theirs))


def _won(view: ClassicView, finish: Finish) -> Expected:
    table, rules = view.table, view.table.rules
    if not rules.banko:
        return charges(rules, table.seats, view.seat, finish.loss)
    scale = factor(table.indicator) << len(finish.doublings)
    losers = 2 if rules.teams else 1
    wins = [rules.side(seat) == rules.side(view.seat) for seat in range(table.seats)]
    return tuple(scale * (-REWARD if has_won else losers * USUAL_COST) for has_won in wins)


def _shown(view: ClassicView) -> Expected:
    table = view.table
    points = show_points(table.rules, table.seats, view.seat, factor(table.indicator))
    return table.rules.by_side(points) if table.rules.banko else points


def _lead(view: ClassicView, expected: Expected) -> float:
    rules = view.table.rules
    others = [points for seat, points in enumerate(expected) if rules.side(seat) != rules.side(view.seat)]
    return rules.gain * (expected[view.seat] - fmean(others))


def _keeping(view: ClassicView, reading: Reading, rack: Tiles, discard: Tile) -> float:
    """The lead after a discard, which may feed the next player."""
    table, weights, kept = view.table, shipped_weights(), without(rack, discard)
    outlook = Survey(kept, table, reading.live).outlook(weights.ways)
    safe = (1 - chance(weights.pace, pace_at(rounds_of(table)))) ** (table.seats - 1)
    to_win = outlook.chance(weights.keeping) if outlook.distance else safe
    taken = (
        1.0 if discard == table.okey else reading.appetite((view.seat + 1) % table.seats)[face_of(discard, table.okey)]
    )
    return _lead(view, _expected(view, to_win - taken * weights.take_gain / (table.seats - 1), kept))


def _lead_after(view: ClassicView, reading: Reading, move: Move) -> float:
    table, weights = view.table, shipped_weights()
    if isinstance(move, Declare) and (finish := finish_with(move.tile, view.rack, table.indicator, table.rules)):
        return _lead(view, _won(view, finish))
    if isinstance(move, Discard):
        return _keeping(view, reading, view.rack, move.tile)
    if isinstance(move, Take) and table.offered is not None:
        rack = (*view.rack, table.offered)
        if finish := best_finish(rack, table.indicator, table.rules):
            return _lead(view, _won(view, finish))
        outlooks = Survey(rack, table, reading.live).outlooks(weights.ways).items()
        return max(
            _lead(view, _expected(view, it.chance(weights.keeping), without(rack, tile))) for tile, it in outlooks
        )
    if isinstance(move, Draw):
        outlook = Survey(view.rack, table, reading.live).outlook(weights.ways)
        return _lead(view, _expected(view, outlook.chance(weights.drawing), view.rack))
    return 0  # A pass leaves the hand void.


class ClassicValue:
    def dealt(self, view: ClassicView) -> Expected:
        weights = shipped_weights()
        outlook = Survey(view.rack, view.table, view.unseen()).outlook(weights.ways)
        expected = _expected(view, outlook.chance(weights.drawing), view.rack)
        if why_not_show(view):
            return expected
        return tuple(points + shown for points, shown in zip(expected, _shown(view), strict=True))

    def alike(self, view: ClassicView, tiles: Collection[Tile]) -> list[list[Tile]]:
        survey, okey = Survey(view.rack, view.table, view.unseen()), view.table.okey
        helping = [tile for tile in tiles if tile != okey and survey.is_helped_by(tile)]
        groups = [[tile] for tile in helping] if survey.distance <= _NEAR else [helping]
        groups += [[okey] * (okey in tiles), [tile for tile in tiles if tile != okey and tile not in helping]]
        return [group for group in groups if group]

    def drawn(self, view: ClassicView) -> Expected:
        table, weights = view.table, shipped_weights()
        if finish := best_finish(view.rack, table.indicator, table.rules):
            return _won(view, finish)
        outlook = Survey(view.rack, table, view.unseen()).outlook(weights.ways)
        return _expected(view, outlook.chance(weights.keeping), view.rack)

    def loss(self, view: ClassicView, move: Move, best: Move) -> float:
        if isinstance(best, Show):
            return _lead(view, _shown(view))
        reading = Reading(view)
        return _lead_after(view, reading, best) - _lead_after(view, reading, move)

    def clear_loss(self, view: ClassicView) -> float:
        return _CLEAR_LOSS * (_lead(view, _expected(view, 1, view.rack)) - _lead(view, _expected(view, 0, view.rack)))
