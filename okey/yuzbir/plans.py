"""Opening, laying and finishing for a player of 101, and noticing their slips."""

from collections.abc import Sequence

from okey.errors import IllegalMove, Rule
from okey.moves import Discard, Move, Open
from okey.plans import Doubt, Plan, Play
from okey.yuzbir.opening import best_offer, best_opening, thrifty_offer
from okey.yuzbir.table import YuzbirView


def _opening(view: YuzbirView, plan: Plan) -> Open:
    if view.table.openings[view.seat]:
        raise IllegalMove(Rule.ALREADY_OPEN)
    if plan is Plan.THRIFTY and (offer := thrifty_offer(view)):
        return Open(offer.groups)
    if opening := best_opening(view, pairs=plan is Plan.PAIRS) or best_opening(view, pairs=True):
        return opening
    worth, needed = best_offer(view, pairs=False).worth, view.table.needed(pairs=False)
    raise IllegalMove(Rule.OPENING_TOO_LOW, worth=worth, needed=needed)


def moves_for(view: YuzbirView, plan: Plan, best: Play | None) -> Sequence[Move]:
    if view.must_draw:
        raise IllegalMove(Rule.DRAW_FIRST)
    if plan in (Plan.OPEN, Plan.PAIRS, Plan.THRIFTY):
        return [_opening(view, plan)]
    if plan is Plan.DECLARE:
        if best is None or not best.finishes:
            raise IllegalMove(Rule.CANNOT_FINISH)
        return [*best.moves, Discard(best.left[0])]
    if not view.table.openings[view.seat]:
        raise IllegalMove(Rule.OPEN_FIRST)
    if best is None or not best.moves:
        raise IllegalMove(Rule.NOTHING_TO_PLAY)
    return best.moves


def doubt_about(view: YuzbirView, move: Move, best: Play | None) -> Doubt | None:
    if not isinstance(move, Discard) or len(view.rack) == 1:
        return None
    if move.tile == view.table.okey:
        return Doubt.OKEY_COSTS
    if view.table.is_penalised(move.tile):
        return Doubt.TILE_COSTS
    return Doubt.COULD_FINISH if best and best.finishes else None
