"""Weighing moves of classic Okey for a person."""

from okey.classic.banko import factor
from okey.classic.hand import ClassicView
from okey.classic.players.medium import distance_of, useful_tiles
from okey.game import Advice
from okey.moves import Declare, Discard, Draw, Move, Pass, Show, Take, TileMove
from okey.reasons import Measure, Reason, deciding
from okey.tiles import Tiles, without

_A_WIN = 3
_LEAST_PERCENT = 3
"""Chances that differ by less are a matter of taste."""
_LEAST_NUMBERS = 4
"""So are leftovers in banko that differ by less."""
_A_TILE = 15
"""The leftover numbers that matter about as much as one tile of distance."""


def assess(view: ClassicView, move: Move) -> Advice:
    """A take is counted after its best discard, so that every figure is of fourteen tiles."""
    table, unseen = view.table, +view.unseen()

    def leaving(rack: Tiles, hopeful: Tiles) -> Advice:
        useful = useful_tiles(rack, table, hopeful)
        cost = table.cost_of(rack) if table.rules.banko else None
        return Advice(move, distance_of(rack, table), useful, sum(unseen[tile] for tile in useful), cost=cost)

    if not isinstance(move, Take) or table.offered is None:
        return leaving(without(view.rack, move.tile) if isinstance(move, TileMove) else view.rack, (*sorted(unseen),))
    rack = (*view.rack, table.offered)
    # A tile that helps what is kept also helps the whole rack, so the others need no second look.
    whole = leaving(rack, (*sorted(unseen),))
    kept = (without(rack, tile) for tile in sorted(set(rack)))
    nearest = (leaving(tiles, whole.useful) for tiles in kept if distance_of(tiles, table) == whole.distance)
    return max(nearest, key=lambda advice: (-(advice.cost or 0), advice.copies))


def _chance(view: ClassicView, advice: Advice) -> int:
    """A take gives up this turn's draw. The next turn has one only if the stock lasts."""
    now = isinstance(advice.move, Draw)
    draws = now + (view.table.stock - now >= view.table.seats)
    return round(100 * (1 - (1 - advice.copies / view.unseen().total()) ** draws))


def _dearer(view: ClassicView, made: Advice, advised: Advice) -> Reason | None:
    """In banko, a rack that costs clearly more than the coach's."""
    if made.cost is None or advised.cost is None:
        return None
    numbers = (made.cost - advised.cost) / factor(view.table.indicator)
    return Reason(numbers / _A_TILE, Measure.COST, made.cost, advised.cost) if numbers >= _LEAST_NUMBERS else None


def reason(view: ClassicView, move: Move, better: Move) -> Reason | None:
    """Its regret is roughly in tiles of distance."""
    if not isinstance(move, Draw | Take | Discard | Pass):
        return None
    if isinstance(better, Show):
        return Reason(1, Measure.SHOW, 0, 1)
    made, advised = assess(view, move), assess(view, better)
    takes_a_win = isinstance(better, Take) and not advised.distance
    if isinstance(better, Declare) or (takes_a_win and isinstance(move, Pass)):
        return Reason(_A_WIN, Measure.WIN, 0, 1)
    if made.distance <= advised.distance and (dearer := _dearer(view, made, advised)):
        return dearer
    if made.distance != advised.distance:
        regret = _A_WIN if takes_a_win else made.distance - advised.distance
        return deciding(regret, (Measure.DISTANCE, made.distance, advised.distance))
    if isinstance(move, Take):
        taking, drawing = _chance(view, made), _chance(view, advised)
        lost = drawing - taking
        return Reason(lost / 100, Measure.CHANCE, taking, drawing) if lost >= _LEAST_PERCENT else None
    lost = advised.copies - made.copies
    if isinstance(better, Discard) and lost > 1:
        return Reason(lost / advised.copies, Measure.HELPERS, made.copies, advised.copies)
    return None
