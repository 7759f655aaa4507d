"""`easy` and `medium` in 101. Both shed what they can at once, and differ in what they keep."""

from collections.abc import Callable
from typing import Literal

from okey.moves import Discard, Draw, Move, Return, Take, TimeoutReturn
from okey.solver.pieces import encode, pieces_of
from okey.tiles import Tile, face_of, tile_for
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.guarding import guarded
from okey.yuzbir.risks import plain_feeding_risk
from okey.yuzbir.shed import best_play, can_use_discard
from okey.yuzbir.table import YuzbirView

PlainLevel = Literal["easy", "medium"]
Worth = dict[Tile, float]
"""How much a player would like to keep each tile."""


def _plain_worth(view: YuzbirView) -> Worth:
    """Tiles in melds are kept. Of the others, the one held longest goes."""
    loose = most_valuable(view.rack, view.table.okey).loose
    return {tile: 100 * (tile not in loose) for tile in view.rack}


def starts_worth(view: YuzbirView) -> Worth:
    """Also high tiles while there is an opening to build, low ones after it, and the starts of melds."""
    okey, unseen = view.table.okey, view.unseen()
    sign = -1 if view.table.openings[view.seat] else 1
    worth = {tile: plain + sign * face_of(tile, okey).number for tile, plain in _plain_worth(view).items()}
    if view.table.stock < view.table.seats:  # No turn is left in which to complete anything.
        return worth
    for piece in pieces_of(encode(most_valuable(view.rack, okey).loose, okey)[0]):
        if piece.size == 2:
            lacking = {face for meld in piece.homes if len(meld.faces) == 3 for face in meld.faces}
            copies = sum(unseen[tile_for(face, okey)] for face in lacking - set(piece.faces))
            for face in piece.faces:
                worth[tile_for(face, okey)] += copies * (1 + face.number / 4)
    return worth


_WORTH: dict[PlainLevel, Callable[[YuzbirView], Worth]] = {"easy": _plain_worth, "medium": starts_worth}


def feeding_worth(view: YuzbirView, tile: Tile, level: PlainLevel) -> float:
    """The part of a tile's worth that is the fear of feeding the next player's opening."""
    return 0 if level == "easy" else plain_feeding_risk(view, tile)


def worth_keeping(view: YuzbirView, level: PlainLevel) -> Worth:
    """With a penalty above any other reason to keep a tile, and an okey above that."""
    table = view.table
    return {
        tile: worth + feeding_worth(view, tile, level) + 1000 * table.is_penalised(tile) + 1000 * (tile == table.okey)
        for tile, worth in _WORTH[level](view).items()
    }


def least_wanted(view: YuzbirView, level: PlainLevel) -> Tile:
    worth = worth_keeping(view, level)
    return min(worth, key=worth.__getitem__)


def choose(view: YuzbirView, level: PlainLevel) -> Move:
    table = view.table
    if not table.has_drawn:
        return Take() if can_use_discard(view) else Draw()
    play = best_play(view)
    if play and level != "easy":
        play = guarded(view, play, best_play)
    if play and play.moves:
        return play.moves[0]
    return Return() if table.taken is not None else Discard(least_wanted(view, level))


def safe_move(view: YuzbirView) -> Move:
    """Finish if the rack can. Otherwise commit the player to nothing, and avoid a penalty."""
    table = view.table
    if not table.has_drawn:
        return Draw()
    play, discard = best_play(view), least_wanted(view, "medium")
    if play and play.moves and play.finishes:
        return play.moves[0]
    if table.taken is not None:
        return TimeoutReturn() if table.rules.return_penalty else Return()
    if play and play.moves and table.is_penalised(discard):
        return play.moves[0]
    return Discard(discard)
