"""The play that puts the most tiles on the table, so that a possible finish is always found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, wraps
from itertools import chain

from okey.errors import IllegalMove
from okey.hand import put
from okey.moves import Add, Lay, Move, Open, Take
from okey.plans import Play
from okey.solver.grouping import count
from okey.solver.packing import OKEY, Use, packer, place
from okey.tiles import Tile, Tiles, without
from okey.yuzbir.hand import imagine
from okey.yuzbir.opening import best_opening, least_openings, worth_of
from okey.yuzbir.placing import additions, fitted, layable, single_moves, swaps, tiles_of
from okey.yuzbir.rules import PENALTY
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.table import Opening, YuzbirView
from okey.yuzbir.whole_opening import fullest_openings

_A_TILE = 1000  # One more tile shed outweighs any difference in their numbers.


def _cost(left: Tiles, view: YuzbirView) -> tuple[int, int]:
    """Fewer tiles are better, then lower ones. An okey is the best last tile, and the worst otherwise."""
    okey = view.table.okey
    if len(left) == 1:
        return 1, left[0] != okey
    return len(left), numbers_on(left, okey) + PENALTY * left.count(okey)


def _is_unbeatable(play: Play, view: YuzbirView) -> bool:
    """A finish, with an okey if one can be had."""
    okey = view.table.okey
    return play.left == (okey,) or (len(play.left) == 1 and okey not in view.rack and not swaps(view))


def _best_of(plays: Iterable[Play], view: YuzbirView) -> Play:
    found = []
    for play in plays:
        found.append(play)
        if _is_unbeatable(play, view):
            break
    return min(found, key=lambda play: _cost(play.left, view))


def _use(moves: tuple[Move, ...], okey: Tile, where: int = 0) -> Use[tuple[Move, ...]]:
    tiles = tuple(chain(*map(tiles_of, moves)))
    worth = _A_TILE * len(tiles) + numbers_on(tiles, okey) + PENALTY * tiles.count(okey)
    return Use(count(tiles, okey) + where, worth, moves)


@lru_cache(maxsize=2048)
def _laying(group: Tiles, okey: Tile) -> Use[tuple[Move, ...]]:
    return _use((Lay((group,)),), okey)


def _uses(view: YuzbirView) -> list[Use[tuple[Move, ...]]]:
    """Every lay and addition. Those that compete for one end of a run, or for one set, share a place."""
    okey, opening = view.table.okey, view.table.openings[view.seat]
    assert opening
    uses = [_laying(group, okey) for group in layable(view)]
    for number in fitted(view):
        index, group = number - 1, view.table.groups[number - 1]
        for moves in additions(view, number):
            if opening.pairs:  # Their limit of two tiles is for both ends together.
                uses.append(_use(moves, okey, place(2 * index)))
            elif len(moves) == 1:
                longer = group.added(moves[0].tiles[0], moves[0].low)
                is_low = longer is not None and longer.first != group.first
                uses.append(_use(moves, okey, place(2 * index + is_low)))
    return uses


def _packed(view: YuzbirView, chosen: Sequence[Use[tuple[Move, ...]]]) -> Play | None:
    """Some uses as a play. One with no moves is an okey to go wherever there is room: None if there is none."""
    moves = [move for use in chosen for move in use.what]
    groups = tuple(move.groups[0] for move in moves if isinstance(move, Lay))
    moves = [Lay(groups)] * bool(groups) + [move for move in moves if isinstance(move, Add)]
    left = without(view.rack, *chain(*map(tiles_of, moves)))
    okey = (view.table.okey,)
    for _ in range(sum(not use.what for use in chosen)):
        if left == okey:
            break
        after = imagine(view, *moves)
        rooms = (add for add, *_ in _okey_additions(after) if add.tiles == okey)
        if (add := next(rooms, None)) is None:
            return None
        moves, left = [*moves, add], without(left, *okey)
    return Play(tuple(moves), left)


def _okey_additions(view: YuzbirView) -> Iterator[tuple[Add, ...]]:
    only_okey = replace(view, rack=(view.table.okey,))
    return chain.from_iterable(additions(only_okey, number) for number in fitted(only_okey))


def _without_swaps(view: YuzbirView) -> Play:
    okey, uses = view.table.okey, _uses(view)
    # A lone okey fits nearly anywhere, and trying every place for it multiplies the search. So room for it is
    # first taken on trust, and only if there turns out to be none is the full search made.
    trusting = [use for use in uses if use.needs % OKEY or isinstance(use.what[0], Lay)]
    packers = packer([*trusting, Use(OKEY, _A_TILE + PENALTY, ())]), packer(uses)

    def play(rack: Tiles) -> Play:
        return next(filter(None, (_packed(view, pack(count(rack, okey))[1]) for pack in packers)))

    if len((most := play(view.rack)).left) > 1:
        return most
    # One tile must stay, and it matters which.
    kept = sorted(set(view.rack), key=lambda tile: tile != okey)
    return _best_of((play(without(view.rack, tile)) for tile in kept), view)


def _after(view: YuzbirView, first: Move) -> Play:
    rest = _freely(imagine(view, first))
    return Play((first, *rest.moves), rest.left)


def _freely(view: YuzbirView) -> Play:
    """The best play for one who has opened and owes no taken tile. Swaps lose nothing by coming first."""
    return _best_of(chain([_without_swaps(view)], (_after(view, swap) for swap in swaps(view))), view)


def opening_play(view: YuzbirView, pairs: bool) -> Play | None:
    """The best play that starts by opening in one of the two ways, if the rack can."""
    if (first := best_opening(view, pairs)) is None:
        return None
    table = view.table
    if pairs and table.pairs_would_void:
        return Play((first,), imagine(view, first).rack)
    if table.rules.wait_after_opening:
        openings = [first, *(() if pairs else fullest_openings(view))]
        return _best_of((Play((each,), without(view.rack, *chain(*each.groups))) for each in openings), view)
    best = _after(view, first)
    if _is_unbeatable(best, view):
        return best
    # No opening beats what the rack could shed had it opened already, so one that equals that ends the search.
    # Nearly always the most valuable opening does, or else the groups of that ideal play.
    opened = put(table.openings, view.seat, Opening(pairs, 0, 0))
    ideal = _freely(replace(view, table=replace(table, openings=opened, taken=None)))
    laid = (group for move in ideal.moves if isinstance(move, Lay) for group in move.groups)
    groups = tuple(group for group in laid if (len(group) == 2) == pairs)
    if groups and _cost(ideal.left, view) < _cost(best.left, view):
        with suppress(IllegalMove):
            best = _best_of([best, _after(view, Open(groups))], view)
    for opening in least_openings(view, pairs):
        if len(best.left) == len(ideal.left):
            break
        best = _best_of([best, _after(view, opening)], view)
    return best


def _once_open(view: YuzbirView) -> Play | None:
    if view.table.must_wait(view.seat):
        return Play((), view.rack)
    if view.table.taken is None:
        return _freely(view)
    firsts = single_moves(view)
    return _best_of((_after(view, move) for move in firsts), view) if firsts else None


def best_play(view: YuzbirView) -> Play | None:
    """What sheds the most, for a player who has drawn or taken. None if a taken tile cannot be used."""
    if view.table.openings[view.seat]:
        return _once_open(view)
    if plays := [play for pairs in (False, True) if (play := opening_play(view, pairs))]:
        return _best_of(plays, view)
    return Play((), view.rack) if view.table.taken is None else None


def _kept_for_the_last_view(question: Callable[[YuzbirView], bool]) -> Callable[[YuzbirView], bool]:
    """A rack's prompt and its buttons both ask. Hashing a view for a cache would cost more than the answer."""
    last: tuple[YuzbirView | None, bool] = None, False

    @wraps(question)
    def ask(view: YuzbirView) -> bool:
        nonlocal last
        if (known := last)[0] is not view:
            known = last = view, question(view)
        return known[1]

    return ask


@_kept_for_the_last_view
def can_play(view: YuzbirView) -> bool:
    """Whether a player who has drawn or taken can put anything on the table."""
    if view.table.openings[view.seat]:
        return bool(single_moves(view))
    return any(best_opening(view, pairs) for pairs in (False, True))


@_kept_for_the_last_view
def can_use_discard(view: YuzbirView) -> bool:
    table = view.table
    if table.offered is None or table.returned:
        return False
    rack = (*view.rack, table.offered)
    may_open = (worth_of(rack, table.okey, pairs) >= table.needed(pairs) for pairs in (True, False))
    return bool(table.openings[view.seat] or any(may_open)) and can_play(imagine(view, Take()))
