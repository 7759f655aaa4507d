"""The few ways to play a turn that are worth weighing: all that can go, nothing, and some in between."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from okey.errors import IllegalMove
from okey.moves import Add, Lay, Move, Open
from okey.plans import Play
from okey.tiles import flatten, without
from okey.yuzbir.groups import read_group
from okey.yuzbir.guarding import safest_equal
from okey.yuzbir.hand import imagine
from okey.yuzbir.placing import swaps
from okey.yuzbir.shed import best_play, opening_play
from okey.yuzbir.table import YuzbirView

Moves = tuple[Move, ...]


def fullest(view: YuzbirView) -> list[Play]:
    """The play that sheds the most: for one who has not opened, with melds and with pairs."""
    if not view.table.openings[view.seat]:
        return [play for pairs in (False, True) if (play := opening_play(view, pairs))]
    best = best_play(view)
    return [safest_equal(view, best, best_play)] if best and best.moves else []


def _least_opening(view: YuzbirView, full: Play) -> Iterator[Moves]:
    """Just enough of a play's melds, with the fewest okeys and the fewest runs for others to add to."""
    table, okey = view.table, view.table.okey
    laid = (tiles for move in full.moves if isinstance(move, Open | Lay) for tiles in move.groups)
    melds = [group for tiles in laid if len(tiles) > 2 and (group := read_group(tiles, okey))]
    needed, enough = table.needed(pairs=False), []
    for size in range(1, len(melds) + 1):
        for chosen in combinations(melds, size):
            if sum([group.value for group in chosen]) >= needed:
                tiles = flatten(groups := tuple(group.tiles for group in chosen))
                if table.taken is None or table.taken in tiles:
                    enough.append((tiles.count(okey), sum(group.kind == "run" for group in chosen), size, groups))
    if enough:
        yield (Open(min(enough)[-1]),)


def _keeping_okeys(view: YuzbirView) -> Iterator[Moves]:
    okey = view.table.okey
    if view.rack.count(okey) > (view.table.taken == okey) and len(view.rack) > 2:
        yield from (play.moves for play in fullest(replace(view, rack=without(view.rack, okey))))


def _keeping_a_last_tile(full: Play) -> Iterator[Moves]:
    """A tile that fits the table can be the final discard, where a completed meld would leave none."""
    *before, last = full.moves
    if isinstance(last, Add):
        yield (*before, replace(last, tiles=last.tiles[:-1])) if len(last.tiles) > 1 else tuple(before)


def _least(view: YuzbirView, fulls: list[Play]) -> Iterator[Moves]:
    if not view.table.openings[view.seat]:
        if not (fulls and view.table.rules.wait_after_opening):  # There, waiting to open also puts off every add.
            yield ()
        for full in fulls:
            yield from _least_opening(view, full)
    elif view.table.taken is None:
        yield tuple(swaps(view)[:1])
    else:
        yield from (full.moves[:1] for full in fulls)


@lru_cache(maxsize=32)  # A take is weighed by the plays that follow it, and they are then asked for again.
def plays(view: YuzbirView) -> Mapping[Moves, YuzbirView]:
    """For a player who has drawn or taken, each with the view before the discard. None if a taken tile is of no use."""
    table, fulls = view.table, fullest(view)
    found = [play.moves for play in fulls if play.finishes]
    if not found:
        found = [play.moves for play in fulls] or [()]
        if table.stock >= table.seats:  # Without another turn, nothing is gained by keeping tiles back.
            found += [*_least(view, fulls), *_keeping_okeys(view)]
            found += [moves for full in fulls for moves in _keeping_a_last_tile(full)]
    after = {}
    for moves in dict.fromkeys(found):
        with suppress(IllegalMove):
            if moves or table.taken is None:
                after[moves] = imagine(view, *moves)
    return after
