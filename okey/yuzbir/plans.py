"""Opening, laying and finishing for a player of 101, and noticing their slips."""

from collections.abc import Sequence

from okey.errors import IllegalMove, Rule
from okey.moves import Add, Discard, Move, Open, Return, Take
from okey.plans import ConfirmReason, Plan, Play
from okey.tiles import Tile
from okey.yuzbir import players
from okey.yuzbir.guarding import risk_after, safest_place
from okey.yuzbir.hard.player import Hard
from okey.yuzbir.opening import best_offer, best_opening, thrifty_offer
from okey.yuzbir.risks import feeding_risk, okey_risk
from okey.yuzbir.shed import can_play, can_use_discard
from okey.yuzbir.table import YuzbirView

_CLEAR_FEEDING = 25
"""A needless risk, in points, that is worth a question. Only the highest tiles reach it."""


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
        raise IllegalMove(Rule.OPEN_FIRST, needed=view.table.needed(False), pairs=view.table.needed(True))
    if view.table.must_wait(view.seat):
        raise IllegalMove(Rule.WAIT_AFTER_OPENING)
    if best is None or not best.moves:
        raise IllegalMove(Rule.NOTHING_TO_PLAY)
    return best.moves


def _feeds_for_nothing(view: YuzbirView, tile: Tile) -> bool:
    """Whether a loose tile that is no more use would be much safer, and the coach agrees."""
    if (risk := feeding_risk(view, tile)) < _CLEAR_FEEDING:
        return False
    worth = players.worth_keeping(view, "medium")
    use = {each: worth[each] - players.feeding_worth(view, each, "medium") for each in worth}
    safer = (each for each in use if use[each] <= use[tile] and risk - feeding_risk(view, each) >= _CLEAR_FEEDING)
    if next(safer, None) is None:
        return False
    return min(Hard().endings(view), key=lambda option: option.behind).moves != (Discard(tile),)


def _exposes_for_nothing(view: YuzbirView, move: Add, best: Play | None) -> bool:
    """Whether a lone okey goes where it can be taken, though it has a place where it cannot."""
    table = view.table
    if not table.rules.okey_taken_penalty or move.tiles != (table.okey,) or (best and best.finishes):
        return False
    if (best and move in best.moves) or (safest := safest_place(view)) is None:
        return False
    return risk_after(view, move) > okey_risk(view) == risk_after(view, safest)


def confirm_reason_for(view: YuzbirView, move: Move, best: Play | None) -> ConfirmReason | None:
    if isinstance(move, Take) and view.table.rules.return_penalty:
        return None if can_use_discard(view) else ConfirmReason.TAKE_COSTS
    if isinstance(move, Return) and view.table.rules.return_penalty:
        return ConfirmReason.RETURN_COSTS if can_play(view) else None
    if isinstance(move, Add):
        return ConfirmReason.OKEY_EXPOSED if _exposes_for_nothing(view, move, best) else None
    if not isinstance(move, Discard) or len(view.rack) == 1:
        return None
    if move.tile == view.table.okey:
        return ConfirmReason.OKEY_COSTS
    if view.table.is_penalised(move.tile):
        return ConfirmReason.TILE_COSTS
    if best and best.finishes:
        return ConfirmReason.COULD_FINISH
    may_swap = view.table.openings[view.seat] and not view.table.must_wait(view.seat)
    if may_swap and any(group.okey_for(move.tile) for group in view.table.groups):
        return ConfirmReason.WINS_AN_OKEY
    return ConfirmReason.MAY_FEED if _feeds_for_nothing(view, move.tile) else None
