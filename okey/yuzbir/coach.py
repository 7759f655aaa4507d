"""Weighing moves of Okey 101 for a person."""

from dataclasses import replace

from okey.game import Advice
from okey.moves import Add, Discard, Draw, Lay, Move, Open, Take
from okey.reasons import Measure, Reason, deciding
from okey.solver.grouping import most_pairs
from okey.tiles import Tile, without
from okey.yuzbir import players
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.guarding import risk_after
from okey.yuzbir.hand import imagine
from okey.yuzbir.penalties import charge_for, feeding_cost
from okey.yuzbir.risks import feeding_risk, may_feed, okey_risk
from okey.yuzbir.rules import PENALTY
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.shed import best_play
from okey.yuzbir.table import YuzbirView

_NEARLY_PAIRS = 2
"""Pairs are a plan for a rack that lacks no more than this."""
_REAL_RISK = 12
"""A smaller difference between two risks, in points, is a matter of taste."""


def loose(view: YuzbirView) -> int:
    return len(most_valuable(view.rack, view.table.okey).loose)


def assess(view: YuzbirView, move: Move) -> Advice:
    after = view if isinstance(move, Draw) else imagine(view, move)
    if isinstance(move, Take):
        return Advice(move, max(0, loose(after) - 1), held=_held(after))
    draws = players.next_draws(after) if isinstance(move, Draw | Discard) else []
    useful, unseen = tuple(sorted(tile for tile, _, _ in draws)), view.unseen()
    return Advice(move, loose(after), useful, sum(unseen[tile] for tile in useful))


def _held(view: YuzbirView) -> int:
    """The tiles that the best play and a discard leave, for a player who has drawn or taken."""
    play = best_play(view)
    return len(play.left if play else view.rack) - 1


def _held_after_draw(view: YuzbirView) -> int:
    """As `_held`, if the stock gives a tile that is of no use."""
    table, helping = view.table, assess(view, Draw()).useful

    def is_of_use(tile: Tile) -> bool:
        fits = table.is_penalised(tile) or any(group.swapped(tile) for group in table.groups)
        return fits or tile in helping or tile in view.rack

    blank = min(sorted(+view.unseen()), key=is_of_use)
    return _held(replace(view, rack=(*view.rack, blank), table=replace(table, has_drawn=True)))


def _riskier(measure: Measure, made: float, better: float) -> Reason | None:
    return deciding(made - better, (measure, round(made), round(better))) if made - better >= _REAL_RISK else None


def _exposure(view: YuzbirView, move: Move) -> Reason | None:
    """For an okey that went on the table, against all of the coach's play."""
    after = imagine(view, move)
    if after.table.result or okey_risk(after) <= okey_risk(view) or not _held(after):
        return None
    play = players.chosen_play(view, "hard")
    # The coach's play after the move shows whether it was only the same play in another order.
    later = players.chosen_play(after, "hard")
    made = min(okey_risk(after), risk_after(after, *later.moves if later else ()))
    return _riskier(Measure.EXPOSURE, made, risk_after(view, *play.moves)) if play else None


def brings(view: YuzbirView, move: Move) -> int:
    """The least penalty that a move brings on an opponent. A take counts with the opening that must follow."""
    table = view.table
    if isinstance(move, Take) and table.offered is not None:
        return feeding_cost(table.offered, table.okey) * (table.rules.feeding_penalty and not table.openings[view.seat])
    charge = charge_for(table, move)
    return charge.points if charge and charge.seat != view.seat else 0


def avoids_feeding(view: YuzbirView, tile: Tile) -> bool:
    """Whether the coach would discard another tile, were it not for the feeding penalty."""
    if not may_feed(view):
        return False
    worth = players.worth_keeping(view, "hard")
    fearless = min(worth, key=lambda each: worth[each] - players.feeding_worth(view, each, "hard"))
    return feeding_risk(view, fearless) > feeding_risk(view, tile)


def _between_discards(view: YuzbirView, move: Discard, better: Discard) -> Reason | None:
    worth = players.worth_keeping(view, "hard")
    regret = min(PENALTY, worth[move.tile] - worth[better.tile])
    fear = players.feeding_worth(view, move.tile, "hard") - players.feeding_worth(view, better.tile, "hard")
    if regret - max(0, fear) <= 10:
        return _riskier(Measure.FEEDING, feeding_risk(view, move.tile), feeding_risk(view, better.tile))
    table, okey = view.table, view.table.okey
    made, kept = without(view.rack, move.tile), without(view.rack, better.tile)
    penalty = Measure.PENALTY, PENALTY * table.is_penalised(move.tile), PENALTY * table.is_penalised(better.tile)
    helpers = Measure.HELPERS, assess(view, move).copies, assess(view, better).copies
    if table.openings[view.seat]:
        return deciding(regret, penalty, helpers, (Measure.LEFT, numbers_on(made, okey), numbers_on(kept, okey)))
    melds = Measure.MELDS, most_valuable(made, okey).worth, most_valuable(kept, okey).worth
    pairs = Measure.PAIRS, most_pairs(made, okey).worth, most_pairs(kept, okey).worth
    near = [pairs] if table.needed(pairs=True) - most_pairs(view.rack, okey).worth <= _NEARLY_PAIRS else []
    return deciding(regret, penalty, melds, *near, helpers)


def reason(view: YuzbirView, move: Move, better: Move) -> Reason | None:
    """Its regret is roughly in points."""
    if isinstance(move, Draw) and isinstance(better, Take):
        drawing, taking = _held_after_draw(view), _held(imagine(view, better))
        stays_closed = not view.table.openings[view.seat] and drawing == len(view.rack)
        regret = 2 * PENALTY if not taking else PENALTY / 2 if stays_closed else 10
        charged = brings(view, better) if taking else 0
        return deciding(regret + charged / 2, (Measure.CHARGED, 0, charged), (Measure.HELD, drawing, taking))
    if isinstance(move, Open | Lay | Add):
        return _exposure(view, move)
    if not isinstance(move, Discard) or len(view.rack) == 1:
        return None
    if isinstance(better, Discard):
        return _between_discards(view, move, better)
    keeping, playing = len(view.rack) - 1, _held(imagine(view, better))
    penalty = PENALTY * view.table.is_penalised(move.tile)
    regret = penalty + 5 * (keeping - playing) if playing else 2 * PENALTY
    charged = brings(view, better) if playing else 0
    return deciding(regret + charged / 2, (Measure.CHARGED, 0, charged), (Measure.HELD, keeping, playing))
