"""The openings that a rack allows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from okey.moves import Open
from okey.solver.grouping import Grouping, count_pairs, most_pairs
from okey.solver.packing import Use
from okey.tiles import Tile, Tiles, flatten, holds, without
from okey.yuzbir.arrange import melds_of, most_valuable, pairs_of
from okey.yuzbir.table import YuzbirView


class Offer(NamedTuple):
    worth: int
    groups: tuple[Tiles, ...]


_most_pairs = lru_cache(maxsize=1024)(most_pairs)


def _solve(tiles: Tiles, okey: Tile, pairs: bool) -> Grouping:
    return _most_pairs(tiles, okey) if pairs else most_valuable(tiles, okey)


def worth_of(tiles: Tiles, okey: Tile, pairs: bool) -> int:
    """Having to keep a tile, or to use a taken one, can only make an opening less than this."""
    return count_pairs(tiles, okey) if pairs else most_valuable(tiles, okey).worth


def groups_of(tiles: Tiles, okey: Tile, pairs: bool) -> list[Use[Tiles]]:
    return (pairs_of if pairs else melds_of)(tiles, okey)


def _keeping_a_tile(tiles: Tiles, okey: Tile, pairs: bool) -> Grouping:
    best = _solve(tiles, okey, pairs)
    if best.loose:
        return best
    options = (_solve(without(tiles, tile), okey, pairs) for tile in sorted(set(tiles)))
    return max(options, key=lambda option: option.worth)


def _offer(view: YuzbirView, tiles: Tiles, pairs: bool) -> Offer:
    """The most that some of the rack's tiles can put down."""
    okey, taken = view.table.okey, view.table.taken
    solve = _keeping_a_tile if len(tiles) == len(view.rack) else _solve
    best = solve(tiles, okey, pairs)
    if taken is None or any(taken in group for group in best.groups):
        return Offer(best.worth, best.groups)
    offers = [Offer(0, ())]
    for use in groups_of(tiles, okey, pairs):
        if taken in use.what:
            rest = solve(without(tiles, *use.what), okey, pairs)
            offers.append(Offer(use.worth + rest.worth, (use.what, *rest.groups)))
    return max(offers)


def best_offer(view: YuzbirView, pairs: bool) -> Offer:
    """The most that the rack can put down, with a tile kept back and a taken tile used."""
    return _offer(view, view.rack, pairs)


def thrifty_offer(view: YuzbirView) -> Offer | None:
    """The best melds that are enough to open and spend the fewest okeys, if that is fewer than the best offer's."""
    okey = view.table.okey
    held = view.rack.count(okey)
    for spent in range(held and flatten(best_offer(view, pairs=False).groups).count(okey)):
        offer = _offer(view, without(view.rack, *(okey,) * (held - spent)), pairs=False)
        if offer.worth >= view.table.needed(pairs=False):
            return offer
    return None


def best_opening(view: YuzbirView, pairs: bool) -> Open | None:
    needed = view.table.needed(pairs)
    if worth_of(view.rack, view.table.okey, pairs) < needed:
        return None
    offer = best_offer(view, pairs)
    return Open(offer.groups) if offer.worth >= needed else None


def least_openings(view: YuzbirView, pairs: bool) -> Iterator[Open]:
    """Every opening that stops as soon as it is enough. Any other is one of these and some later moves."""
    okey, taken = view.table.okey, view.table.taken
    uses = sorted(groups_of(view.rack, okey, pairs), key=lambda use: -use.worth)

    def extend(rack: Tiles, start: int, lacking: int, groups: tuple[Tiles, ...]) -> Iterator[Open]:
        if lacking <= 0:
            if rack:
                yield Open(groups)
        elif worth_of(rack, okey, pairs) >= lacking:
            for index, use in enumerate(uses[start:], start):
                if holds(rack, use.what):
                    yield from extend(without(rack, *use.what), index, lacking - use.worth, (*groups, use.what))

    needed = view.table.needed(pairs)
    if taken is None:
        yield from extend(view.rack, 0, needed, ())
    for use in uses:
        if taken in use.what:
            yield from extend(without(view.rack, *use.what), 0, needed - use.worth, (use.what,))
