"""The computer players of 101. All shed what they can; they differ in how they open and what they keep."""

from collections.abc import Callable

from okey.game import Level
from okey.moves import Discard, Draw, Move, Return, Take
from okey.plans import Play
from okey.solver.grouping import most_pairs
from okey.solver.pieces import encode, pieces_of
from okey.tiles import Tile, face_of, tile_for, without
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.guarding import guarded
from okey.yuzbir.risks import feeding_risk, plain_feeding_risk
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.shed import best_play, can_use_discard, opening_play
from okey.yuzbir.table import YuzbirView

Worth = dict[Tile, float]
"""How much a player would like to keep each tile."""


def _plain_worth(view: YuzbirView) -> Worth:
    """Tiles in melds are kept. Of the others, the one held longest goes."""
    loose = most_valuable(view.rack, view.table.okey).loose
    return {tile: 100 * (tile not in loose) for tile in view.rack}


def _starts_worth(view: YuzbirView) -> Worth:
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


def next_draws(view: YuzbirView) -> list[tuple[Tile, int, tuple[Tile, ...]]]:
    """For each unseen tile that would raise the rack's value: the gain, and what would then be loose."""
    okey = view.table.okey
    now = most_valuable(view.rack, okey).worth
    after = ((tile, most_valuable((*view.rack, tile), okey)) for tile in +view.unseen() if tile != okey)
    return [(tile, best.worth - now, best.loose) for tile, best in after if best.worth > now]


def _foreseen_worth(view: YuzbirView) -> Worth:
    """What each tile adds to the rack after the next draw, over every tile that could come."""
    table, okey, unseen = view.table, view.table.okey, view.unseen()
    worth = {tile: value / 4 for tile, value in _starts_worth(view).items()}
    if table.openings[view.seat]:
        # A loose tile counts against the player, unless a group on the table grows to meet it.
        for tile in worth:
            for group in table.groups:
                if (longer := group.added(okey)) and longer.added(tile):
                    worth[tile] += 0.5
                if (longer := group.added(okey, low=True)) and longer.added(tile):
                    worth[tile] += 0.5
        return worth
    for coming, gain, loose in next_draws(view):
        for tile in worth:
            if tile not in loose:
                worth[tile] += unseen[coming] * gain / 8
    lacking = table.needed(pairs=True) - most_pairs(view.rack, okey).worth
    if lacking <= 2:
        for tile in worth:
            worth[tile] += 40 / max(lacking, 0.5) ** 3 * (1 if view.rack.count(tile) == 2 else unseen[tile] / 20)
    return worth


_WORTH: dict[Level, Callable[[YuzbirView], Worth]] = {
    "easy": _plain_worth,
    "medium": _starts_worth,
    "hard": _foreseen_worth,
}


def feeding_worth(view: YuzbirView, tile: Tile, level: Level) -> float:
    """The part of a tile's worth that is the fear of feeding the next player's opening."""
    if level == "easy":
        return 0
    return feeding_risk(view, tile) / 3 if level == "hard" else plain_feeding_risk(view, tile)


def worth_keeping(view: YuzbirView, level: Level) -> Worth:
    """With a penalty above any other reason to keep a tile, and an okey above that."""
    table = view.table
    return {
        tile: worth + feeding_worth(view, tile, level) + 1000 * table.is_penalised(tile) + 1000 * (tile == table.okey)
        for tile, worth in _WORTH[level](view).items()
    }


def least_wanted(view: YuzbirView, level: Level) -> Tile:
    worth = worth_keeping(view, level)
    return min(worth, key=worth.__getitem__)


def _hard_opening(view: YuzbirView) -> Play | None:
    """The opening that leaves the lower score. What is left after pairs counts double."""
    okey = view.table.okey

    def left(play: Play) -> int:
        return numbers_on(without(play.left, max(play.left, key=lambda tile: face_of(tile, okey).number)), okey)

    melds, pairs = opening_play(view, pairs=False), opening_play(view, pairs=True)
    if melds and pairs:
        return melds if left(melds) <= 2 * left(pairs) else pairs
    return melds or pairs


def chosen_play(view: YuzbirView, level: Level) -> Play | None:
    """For a player who has drawn or taken."""
    search = _hard_opening if level == "hard" and not view.table.openings[view.seat] else best_play
    play = search(view)
    return guarded(view, play, search) if play and level != "easy" else play


def choose(view: YuzbirView, level: Level) -> Move:
    table = view.table
    if not table.has_drawn:
        return Take() if can_use_discard(view) else Draw()
    play = chosen_play(view, level)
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
        return Return()
    if play and play.moves and table.is_penalised(discard):
        return play.moves[0]
    return Discard(discard)
