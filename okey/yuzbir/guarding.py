"""Playing okeys at a table where a taken one costs whoever laid it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from okey.moves import Add, Move, Swap
from okey.plans import Play
from okey.tiles import without
from okey.yuzbir.hand import imagine
from okey.yuzbir.placing import single_moves
from okey.yuzbir.risks import ending_chance, okey_risk
from okey.yuzbir.rules import PENALTY
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.table import YuzbirView

Search = Callable[[YuzbirView], Play | None]


def risk_after(view: YuzbirView, *moves: Move) -> float:
    return okey_risk(imagine(view, *moves))


def safest_place(view: YuzbirView) -> Add | None:
    """For one okey from the rack of a player who has opened."""
    adds = (move for move in single_moves(view) if isinstance(move, Add) and move.tiles == (view.table.okey,))
    return min(adds, key=lambda add: risk_after(view, add), default=None)


def _alternatives(view: YuzbirView, search: Search) -> Iterator[Play]:
    """Plays that leave okeys out, and each of those with the okeys then added where they are safest."""
    table, okey = view.table, view.table.okey
    spare = min(view.rack.count(okey) - (table.taken == okey), len(view.rack) - 1)
    for kept in range(1, spare + 1):
        play = search(replace(view, rack=without(view.rack, *(okey,) * kept)))
        if play is None or not (play.moves or table.openings[view.seat]):
            continue
        moves, after = play.moves, imagine(view, *play.moves)
        yield Play(moves, after.rack)
        while not after.table.result and (add := safest_place(after)):
            moves, after = (*moves, add), imagine(after, add)
            yield Play(moves, after.rack)


def _is_at_stake(view: YuzbirView, play: Play) -> bool:
    return view.table.rules.okey_taken_penalty and bool(play.moves) and not play.finishes


def _cost(view: YuzbirView, play: Play) -> float:
    after = imagine(view, *play.moves)
    table, opening = after.table, after.table.openings[view.seat]
    left = numbers_on(play.left, table.okey) * (2 if opening and opening.pairs else 1)
    left += PENALTY * play.left.count(table.okey)
    must_pay = all(map(table.is_penalised, play.left))
    return okey_risk(after) + ending_chance(after) * left + PENALTY * must_pay


def guarded(view: YuzbirView, best: Play, search: Search) -> Play:
    """In place of the play that `search` found. An okey stays on the rack while that is the smaller risk."""
    if not _is_at_stake(view, best):
        return best
    if view.table.openings[view.seat]:
        # A swap sheds a tile, and either charges an opponent or takes an okey of one's own side out of danger.
        for swap in single_moves(view):
            if isinstance(swap, Swap):
                after = imagine(view, swap)
                rest = guarded(after, search(after) or Play((), after.rack), search)
                return Play((swap, *rest.moves), rest.left)
    return min([best, *_alternatives(view, search)], key=lambda play: _cost(view, play))


def safest_equal(view: YuzbirView, best: Play, search: Search) -> Play:
    """A play that sheds as much as the best, with its okeys in the safest places."""
    if not view.table.openings[view.seat] or not _is_at_stake(view, best):
        return best
    equals = (play for play in _alternatives(view, search) if len(play.left) <= len(best.left))
    return min([best, *equals], key=lambda play: risk_after(view, *play.moves))
