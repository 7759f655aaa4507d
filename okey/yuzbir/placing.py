"""The lays, adds and swaps that are open to a player who has opened."""

from collections.abc import Iterator
from itertools import chain

from okey.moves import Add, Lay, Move, Swap
from okey.tiles import Tiles, without
from okey.yuzbir.arrange import melds_of, pairs_of
from okey.yuzbir.groups import Group
from okey.yuzbir.table import YuzbirView


def tiles_of(move: Move) -> Tiles:
    """The tiles that a lay, an add or a swap puts on the table."""
    if isinstance(move, Lay):
        return tuple(chain(*move.groups))
    assert isinstance(move, Add | Swap)
    return move.tiles if isinstance(move, Add) else (move.tile,)


def swaps(view: YuzbirView) -> list[Swap]:
    if view.table.must_wait(view.seat):
        return []
    return [
        Swap(tile, number)
        for number, group in enumerate(view.table.groups, 1)
        for tile in group.swapping
        if tile in view.rack
    ]


def layable(view: YuzbirView) -> list[Tiles]:
    """Every group that a player who has opened could lay."""
    table, opening = view.table, view.table.openings[view.seat]
    assert opening
    melds = [] if opening.pairs else melds_of(view.rack, table.okey)
    return [use.what for use in melds + (pairs_of(view.rack, table.okey) if table.pairs_allowed else [])]


def _at_end(group: Group, rack: Tiles, low: bool, room: int) -> Iterator[Tiles]:
    """What can go on one end of a group. Three tiles there would be a meld of their own, so two do."""
    if room and group.kind != "pair" and not (low and group.kind == "set"):
        for tile in group.fitting:
            if tile in rack and (longer := group.added(tile, low)) and (longer.first != group.first) == low:
                yield (tile,)
                yield from ((tile, *more) for more in _at_end(longer, without(rack, tile), low, room - 1))


def fitted(view: YuzbirView) -> list[int]:
    """The numbers of the groups that a tile of the rack can be added to."""
    held = set(view.rack)
    return [number for number, group in enumerate(view.table.groups, 1) if not held.isdisjoint(group.fitting)]


def additions(view: YuzbirView, number: int) -> Iterator[tuple[Add, ...]]:
    """Every way to add to one group: at its high end, its low end, or both."""
    table, opening = view.table, view.table.openings[view.seat]
    assert opening
    group = table.groups[number - 1]
    room = 2 - table.added.count(number) if opening.pairs else 4
    for high in ((), *_at_end(group, view.rack, False, min(2, room))):
        above = (Add(high, number),) if high else ()
        if above:
            yield above
        for low in _at_end(group, without(view.rack, *high), True, min(2, room - len(high))):
            yield (*above, Add(low, number, low=table.okey in low))


def single_moves(view: YuzbirView) -> list[Move]:
    """The lays, adds and swaps that a player who has opened could make next."""
    if view.table.must_wait(view.seat):
        return []
    adds = [moves[0] for number in fitted(view) for moves in additions(view, number) if len(moves) == 1]
    placing: list[Move] = [*adds, *(Lay((group,)) for group in layable(view))]
    moves = [*swaps(view), *(move for move in placing if len(tiles_of(move)) < len(view.rack))]
    return [move for move in moves if view.table.taken is None or view.table.taken in tiles_of(move)]
