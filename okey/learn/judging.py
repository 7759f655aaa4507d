"""What a lesson accepts. Each reason is worked out from the position, so it is true of whatever move was made."""

from enum import Enum, auto

from okey.classic.hand import ClassicView
from okey.classic.plans import finish_on_offer
from okey.layout import Sort, lay_out
from okey.learn.position import Mistake, View
from okey.moves import Add, Declare, Discard, Draw, Lay, Move, Open, Return, Swap, Take
from okey.solver.grouping import most_in_melds
from okey.tiles import Tile
from okey.yuzbir.opening import best_offer, best_opening
from okey.yuzbir.placing import single_moves, tiles_of
from okey.yuzbir.shed import can_use_discard
from okey.yuzbir.table import YuzbirView


class Fault(Enum):
    PASSES_UP_A_WIN = auto()
    PASSES_UP_A_MELD = auto()
    TAKES_FOR_NOTHING = auto()
    COULD_DECLARE = auto()
    GIVES_AWAY_OKEY = auto()
    BREAKS_A_MELD = auto()
    BREAKS_A_START = auto()
    COULD_USE = auto()
    OKEY_COSTS = auto()
    TILE_COSTS = auto()
    COULD_OPEN = auto()
    COULD_LAY = auto()
    COULD_ADD = auto()
    COULD_SWAP = auto()


def _needed(game: str, view: View, sort: Sort, tile: Tile) -> Mistake | None:
    """If the rack, as it is shown, has a use for the tile."""
    layout = lay_out(game, view, sort)
    if tile not in layout.loose:
        meld = next(group for group in layout.groups if tile in group)
        return Mistake(Fault.BREAKS_A_MELD, {"tile": tile, "tiles": meld})
    if game == "classic" and layout.spare and tile not in layout.spare:
        start = next(start for start in layout.starts if tile in start)
        return Mistake(Fault.BREAKS_A_START, {"tiles": start})
    return None


def _judge_pick_up(view: ClassicView, move: Move) -> Mistake | None:
    offered, okey = view.table.offered, view.table.okey
    assert offered is not None
    if finish_on_offer(view):
        return None if move == Take() else Mistake(Fault.PASSES_UP_A_WIN, {"tile": offered})
    with_it = most_in_melds((*view.rack, offered), okey)
    if len(with_it.loose) > len(most_in_melds(view.rack, okey).loose):
        return None if move == Draw() else Mistake(Fault.TAKES_FOR_NOTHING, {"tile": offered})
    meld = next(group for group in with_it.groups if offered in group)
    return None if move == Take() else Mistake(Fault.PASSES_UP_A_MELD, {"tile": offered, "tiles": meld})


def _judge_classic(view: ClassicView, move: Move, sort: Sort) -> Mistake | None:
    if view.must_draw:
        return _judge_pick_up(view, move)
    if not isinstance(move, Discard):
        return None
    if finish_on_offer(view):
        return Mistake(Fault.COULD_DECLARE, {})
    if move.tile == view.table.okey:
        return Mistake(Fault.GIVES_AWAY_OKEY, {})
    return _needed("classic", view, sort, move.tile)


def classic_moves(view: ClassicView) -> list[Move]:
    """Legal ones, of which the judge accepts at least one."""
    if view.must_draw:
        return [Draw(), Take()]
    finish = finish_on_offer(view)
    return [Declare(finish.tile)] if finish else [Discard(tile) for tile in view.rack]


def _plays(view: YuzbirView) -> list[Move]:
    """What is still to be put on the table. An okey may be kept."""
    if not view.table.openings[view.seat]:
        opening = best_opening(view, pairs=False)
        return [opening] if opening else []
    return [move for move in single_moves(view) if view.table.okey not in tiles_of(move)]


def _passed_over(view: YuzbirView, play: Move) -> Mistake:
    if isinstance(play, Open):
        return Mistake(Fault.COULD_OPEN, {"worth": best_offer(view, pairs=False).worth})
    if isinstance(play, Add | Swap):
        facts = {"tile": tiles_of(play)[0], "tiles": view.table.groups[play.group - 1].tiles}
        return Mistake(Fault.COULD_ADD if isinstance(play, Add) else Fault.COULD_SWAP, facts)
    assert isinstance(play, Lay)
    return Mistake(Fault.COULD_LAY, {"tiles": play.groups[0]})


def _judge_101(view: YuzbirView, move: Move) -> Mistake | None:
    table = view.table
    if move == Draw() and can_use_discard(view):
        return Mistake(Fault.COULD_USE, {"tile": table.offered})
    if isinstance(move, Return):
        return Mistake(Fault.COULD_USE, {"tile": table.taken})
    if not isinstance(move, Discard) or len(view.rack) == 1:
        return None
    if move.tile == table.okey:
        return Mistake(Fault.OKEY_COSTS, {})
    if fitted := next((group for group in table.groups if move.tile in group.fitting), None):
        return Mistake(Fault.TILE_COSTS, {"tile": move.tile, "tiles": fitted.tiles})
    if plays := _plays(view):
        return _passed_over(view, plays[0])
    return _needed("101", view, "melds", move.tile)


def judge_move(game: str, view: View, move: Move, sort: Sort = "melds") -> Mistake | None:
    """Of a legal move, from a rack that is shown in this order."""
    return _judge_classic(view, move, sort) if game == "classic" else _judge_101(view, move)


def yuzbir_moves(view: YuzbirView) -> list[Move]:
    """Legal ones, of which the judge accepts at least one."""
    if view.must_draw:
        return [Draw(), Take()]
    return _plays(view) or [Discard(tile) for tile in view.rack]
