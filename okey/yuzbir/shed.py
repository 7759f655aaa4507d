"""The play that puts the most tiles on the table, so that a possible finish is always found."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from okey.hand import put
from okey.moves import Add, Lay, Move, Swap, Take
from okey.solver.grouping import count
from okey.solver.packing import Use, best_packing, place
from okey.tiles import Tiles, without
from okey.yuzbir.arrange import melds_of, pairs_of
from okey.yuzbir.groups import Group
from okey.yuzbir.hand import imagine
from okey.yuzbir.opening import best_opening, least_openings
from okey.yuzbir.rules import PENALTY
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.table import Opening, YuzbirView

_A_TILE = 1000  # One more tile shed outweighs any difference in their numbers.


class Play(NamedTuple):
    moves: tuple[Move, ...]
    left: Tiles
    """The rack before the discard."""


def tiles_of(move: Move) -> Tiles:
    """The tiles that a lay, an add or a swap puts on the table."""
    if isinstance(move, Lay):
        return tuple(chain(*move.groups))
    assert isinstance(move, Add | Swap)
    return move.tiles if isinstance(move, Add) else (move.tile,)


def _cost(left: Tiles, view: YuzbirView) -> tuple[int, int]:
    """Fewer tiles are better, then lower ones. An okey is the best last tile, and the worst otherwise."""
    okey = view.table.okey
    if len(left) == 1:
        return 1, left[0] != okey
    return len(left), numbers_on(left, okey) + PENALTY * left.count(okey)


def swaps(view: YuzbirView) -> list[Swap]:
    return [
        Swap(tile, number)
        for number, group in enumerate(view.table.groups, 1)
        if group.okey in group.tiles
        for tile in sorted(set(view.rack))
        if group.swapped(tile)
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
        for tile in sorted(set(rack)):
            if (longer := group.added(tile, low)) and (longer.first != group.first) == low:
                yield (tile,)
                yield from ((tile, *more) for more in _at_end(longer, without(rack, tile), low, room - 1))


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


def _without_swaps(view: YuzbirView) -> Play:
    okey = view.table.okey

    def use(moves: tuple[Move, ...], where: int = 0) -> Use[tuple[Move, ...]]:
        tiles = tuple(chain(*map(tiles_of, moves)))
        worth = _A_TILE * len(tiles) + numbers_on(tiles, okey) + PENALTY * tiles.count(okey)
        return Use(count(tiles, okey) + where, worth, moves)

    uses = [use((Lay((group,)),)) for group in layable(view)]
    for index in range(len(view.table.groups)):
        uses += [use(moves, place(index)) for moves in additions(view, index + 1)]

    def play(rack: Tiles) -> Play:
        moves = [move for chosen in best_packing(count(rack, okey), uses)[1] for move in chosen.what]
        groups = tuple(move.groups[0] for move in moves if isinstance(move, Lay))
        adds = tuple(move for move in moves if isinstance(move, Add))
        return Play((Lay(groups), *adds) if groups else adds, without(view.rack, *chain(*map(tiles_of, moves))))

    plays = [play(view.rack)]
    if len(plays[0].left) < 2:  # One tile must stay, and it matters which.
        plays += [play(without(view.rack, tile)) for tile in sorted(set(view.rack))]
    return min((found for found in plays if found.left), key=lambda found: _cost(found.left, view))


def _after(view: YuzbirView, first: Move) -> Play:
    rest = _freely(imagine(view, first))
    return Play((first, *rest.moves), rest.left)


def _freely(view: YuzbirView) -> Play:
    """The best play for one who has opened and owes no taken tile. Swaps lose nothing by coming first."""
    plays = [_without_swaps(view), *(_after(view, swap) for swap in swaps(view))]
    return min(plays, key=lambda play: _cost(play.left, view))


def single_moves(view: YuzbirView) -> list[Move]:
    """The lays, adds and swaps that a player who has opened could make next."""
    numbers = range(1, len(view.table.groups) + 1)
    adds = [moves[0] for number in numbers for moves in additions(view, number) if len(moves) == 1]
    placing: list[Move] = [*adds, *(Lay((group,)) for group in layable(view))]
    moves = [*swaps(view), *(move for move in placing if len(tiles_of(move)) < len(view.rack))]
    return [move for move in moves if view.table.taken is None or view.table.taken in tiles_of(move)]


def opening_play(view: YuzbirView, pairs: bool) -> Play | None:
    """The best play that starts by opening in one of the two ways, if the rack can."""
    if (first := best_opening(view, pairs)) is None:
        return None
    table = view.table
    if pairs and sum(bool(opening and opening.pairs) for opening in table.openings) == 3:
        return Play((first,), imagine(view, first).rack)  # A fourth opening with pairs voids the hand.
    # No opening beats what the rack could shed had it opened already, so one that equals that ends the search.
    openings = put(table.openings, view.seat, Opening(pairs, 0, 0))
    ideal = _freely(replace(view, table=replace(table, openings=openings, taken=None)))
    best = _after(view, first)
    for opening in least_openings(view, pairs):
        if _cost(best.left, view) <= _cost(ideal.left, view):
            break
        best = min(best, _after(view, opening), key=lambda play: _cost(play.left, view))
    return best


def best_play(view: YuzbirView) -> Play | None:
    """What sheds the most, for a player who has drawn or taken. None if a taken tile cannot be used."""
    table = view.table
    if not table.openings[view.seat]:
        plays = [play for pairs in (False, True) if (play := opening_play(view, pairs))]
    elif table.taken is None:
        return _freely(view)
    else:
        plays = [_after(view, move) for move in single_moves(view)]
    idle = Play((), view.rack) if table.taken is None else None
    return min(plays, key=lambda play: _cost(play.left, view), default=idle)


def can_use_discard(view: YuzbirView) -> bool:
    if view.table.offered is None or view.table.returned:
        return False
    holding = imagine(view, Take())
    if view.table.openings[view.seat]:
        return bool(single_moves(holding))
    return any(best_opening(holding, pairs) for pairs in (False, True))
