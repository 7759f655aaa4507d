"""The `hard` of 101 in version 1.0, kept as a second yardstick. It looks one draw ahead, and never waits to open."""

from okey.moves import Discard, Draw, Move, Return, Take
from okey.plans import Play
from okey.solver.grouping import most_pairs
from okey.tiles import face_of, without
from okey.yuzbir.coach import next_draws
from okey.yuzbir.players import Worth, starts_worth
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.shed import best_play, can_use_discard, opening_play
from okey.yuzbir.table import YuzbirView


def _foreseen_worth(view: YuzbirView) -> Worth:
    """What each tile adds to the rack after the next draw, over every tile that could come."""
    table, okey, unseen = view.table, view.table.okey, view.unseen()
    worth = {tile: value / 4 for tile, value in starts_worth(view).items()}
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


def _opening(view: YuzbirView) -> Play | None:
    """The opening that leaves the lower score. What is left after pairs counts double."""
    okey = view.table.okey

    def left(play: Play) -> int:
        return numbers_on(without(play.left, max(play.left, key=lambda tile: face_of(tile, okey).number)), okey)

    melds, pairs = opening_play(view, pairs=False), opening_play(view, pairs=True)
    if melds and pairs:
        return melds if left(melds) <= 2 * left(pairs) else pairs
    return melds or pairs


def plain_hard(view: YuzbirView) -> Move:
    table = view.table
    if not table.has_drawn:
        return Take() if can_use_discard(view) else Draw()
    play = best_play(view) if table.openings[view.seat] else _opening(view)
    if play and play.moves:
        return play.moves[0]
    if table.taken is not None:
        return Return()
    worth = _foreseen_worth(view)
    return Discard(min(worth, key=lambda tile: worth[tile] + 1000 * (table.is_penalised(tile) + (tile == table.okey))))
