"""Declaring for a player of classic Okey, and noticing their slips."""

from collections.abc import Sequence
from functools import lru_cache

from okey.classic.finish import Finish, best_finish
from okey.classic.hand import ClassicView, why_not_show
from okey.errors import IllegalMove, Rule
from okey.moves import Declare, Discard, Draw, Move, Pass, Take
from okey.plans import ConfirmReason, Plan
from okey.solver.grouping import most_in_melds

_best_finish = lru_cache(maxsize=2048)(best_finish)
"""A rack's prompt and its buttons ask, and then the check of the move."""


def finish_on_offer(view: ClassicView) -> Finish | None:
    """The best win that this turn offers, with the discard on offer if there is one."""
    table = view.table
    rack = view.rack if table.offered is None else (*view.rack, table.offered)
    return _best_finish(rack, table.indicator, table.rules)


def moves_for(view: ClassicView, plan: Plan) -> Sequence[Move]:
    if plan is not Plan.DECLARE:
        raise IllegalMove(Rule.NOT_IN_THIS_GAME)
    if finish := finish_on_offer(view):
        return [Declare(finish.tile)]
    # Declaring with a loose tile draws the refusal that shows the best grouping.
    return [Declare((most_in_melds(view.rack, view.table.okey).loose or view.rack)[-1])]


def confirm_reason_for(view: ClassicView, move: Move) -> ConfirmReason | None:
    if isinstance(move, Draw | Pass) and finish_on_offer(view):
        return ConfirmReason.PASSES_UP_A_WIN
    if isinstance(move, Discard) and finish_on_offer(view):
        return ConfirmReason.RACK_WINS
    if move == Discard(view.table.okey):
        return ConfirmReason.GIVES_AWAY_OKEY
    return (
        ConfirmReason.FORFEITS_SHOW if isinstance(move, Draw | Take | Discard) and why_not_show(view) is None else None
    )
