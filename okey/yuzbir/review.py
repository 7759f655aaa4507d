"""What a choice in 101 lost against the coach's, and the plainest figure that shows why."""

from collections.abc import Iterator
from dataclasses import replace

from okey.moves import Discard, Draw, Move, Return, Take
from okey.reasons import Measure, Reason
from okey.solver.grouping import most_pairs
from okey.tiles import Tile
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.coach import before_discard, brings, cost_after, held, helpers, is_near_pairs, percent
from okey.yuzbir.hand import imagine
from okey.yuzbir.hard.knowledge import TileKnowledge
from okey.yuzbir.hard.player import Hard, Option
from okey.yuzbir.penalties import feeding_cost
from okey.yuzbir.risks import ending_chance, may_feed, okey_risk
from okey.yuzbir.rules import PENALTY
from okey.yuzbir.table import YuzbirView

LEAST_LOSS = 5
"""In points. The forecasts are not exact enough to call less a mistake."""
_LIKELY_END = 0.3
_NOTICEABLE = {
    Measure.FEEDING: 5,
    Measure.EXPOSURE: 12,
    Measure.HELPERS: 2,
    Measure.COST: 3,
    Measure.OPENING: 3,
    Measure.FINISHING: 3,
    Measure.USABLE: 8,
    Measure.ROOM: 3,
    Measure.SCORE: 3,
}
"""The least difference that counts as a reason, where that is not 1."""


def _held_after_draw(view: YuzbirView) -> int:
    """If the stock gives a tile that is of no use."""
    table, helping = view.table, helpers(view)

    def is_of_use(tile: Tile) -> bool:
        fits = table.is_penalised(tile) or any(group.swapped(tile) for group in table.groups)
        return fits or tile in helping or tile in view.rack

    blank = min(sorted(+view.unseen()), key=is_of_use)
    return held(replace(view, rack=(*view.rack, blank), table=replace(table, has_drawn=True)))


def _held(view: YuzbirView, move: Move) -> int:
    if isinstance(move, Draw):
        return _held_after_draw(view)
    return len(view.rack) - 1 if isinstance(move, Discard) else held(imagine(view, move))


def _penalty(view: YuzbirView, move: Move) -> int:
    return PENALTY * (isinstance(move, Discard) and len(view.rack) > 1 and view.table.is_penalised(move.tile))


def _of_the_rack(view: YuzbirView, discard: Discard) -> dict[Measure, int]:
    """For a rack that is still short of an opening."""
    table, kept, unseen = view.table, imagine(view, discard), view.unseen()
    figures = {Measure.MELDS: most_valuable(kept.rack, table.okey).worth}
    if is_near_pairs(view):
        figures[Measure.PAIRS] = most_pairs(kept.rack, table.okey).worth
    if table.stock < table.seats:
        return figures
    return figures | {Measure.HELPERS: sum(unseen[tile] for tile in helpers(kept))}


def _figures(view: YuzbirView, option: Option) -> dict[Measure, int]:
    """Those that apply to it, the plainest first."""
    table, move, forecast = view.table, option.moves[0], option.forecast
    played, _ = before_discard(view, option)
    figures = {Measure.PENALTY: _penalty(view, move), Measure.CHARGED: brings(view, move)}
    figures[Measure.EXPOSURE] = round(okey_risk(played)) if forecast.finishes < 1 else 0
    if isinstance(move, Discard):
        figures[Measure.FEEDING] = round(may_feed(view) * option.feeds * feeding_cost(move.tile, table.okey))
        if not table.openings[view.seat] and most_valuable(view.rack, table.okey).worth < table.needed(pairs=False):
            figures |= _of_the_rack(view, move)
    cost = {} if isinstance(move, Draw) else {Measure.COST: cost_after(view, option)}
    if ending_chance(view) >= _LIKELY_END:
        figures |= cost
    figures |= {Measure.OPENING: percent(forecast.opens), Measure.FINISHING: percent(forecast.finishes)}
    if isinstance(move, Discard):
        figures[Measure.USABLE] = percent(option.feeds)
    knowledge = TileKnowledge(played)
    room = sum(knowledge.unseen[face] for face in knowledge.fitting)
    return figures | cost | {Measure.ROOM: room, Measure.SCORE: round(forecast.own)}


def _comparisons(view: YuzbirView, made: Option, best: Option) -> Iterator[tuple[Measure, int, int]]:
    move, better = made.moves[0], best.moves[0]
    shedding = Measure.HELD, _held(view, move), _held(view, better)
    if best.forecast.finishes == 1:
        yield shedding
    ours, theirs = _figures(view, made), _figures(view, best)
    for measure in ours:
        if measure is Measure.OPENING and isinstance(better, Take):
            yield shedding
        if measure in theirs:
            yield measure, ours[measure], theirs[measure]


def reason(view: YuzbirView, move: Move, better: Move) -> Reason | None:
    """Its regret is in points: how much further behind the others the player could then expect to end."""
    if isinstance(move, Return) or isinstance(better, Return) or _penalty(view, better) > _penalty(view, move):
        return None
    made, best = Hard().after(view, move), Hard().after(view, better)
    if made is None or best is None or (lost := made.behind - best.behind) < LEAST_LOSS:
        return None
    reasons = (Reason(lost, *comparison) for comparison in _comparisons(view, made, best))
    return next(
        (each for each in reasons if each.holds and abs(each.made - each.better) >= _NOTICEABLE.get(each.measure, 1)),
        None,
    )
