"""Exact moves from tiles that a person gave loosely: in any order, or with nothing between the groups.

The searches are quick only for tiles that one rack can hold, so callers check that first.
"""

from functools import cache
from itertools import pairwise

from okey.moves import Add
from okey.tiles import Tile, Tiles, flatten, without
from okey.yuzbir.groups import Group, in_order, read_group
from okey.yuzbir.table import YuzbirTable

Reading = tuple[Tiles, ...]
_Steps = tuple[tuple[Tile, bool], ...]
"""Tiles in the order in which they go on, each with whether it goes to the low end."""


def _most_that_fit(start: Group, given: Tiles, low: bool) -> _Steps:
    """The order given comes first, and an okey tries the end given first."""
    # Many orders lead to the same ends with the same tiles left, and what can follow depends on nothing else.
    known: dict[tuple[Tile, Tiles], _Steps] = {}

    def search(group: Group, tiles: Tiles) -> _Steps:
        if (group.first, tiles) in known:
            return known[group.first, tiles]
        best: _Steps = ()
        for tile in dict.fromkeys(tiles):
            for longer in dict.fromkeys(filter(None, (group.added(tile, end) for end in (low, not low)))):
                steps = ((tile, longer.first != group.first), *search(longer, without(tiles, tile)))
                if len(steps) == len(tiles):
                    return steps
                best = max(best, steps, key=len)
        known[group.first, tiles] = best
        return best

    return search(start, given)


def adding(table: YuzbirTable, tiles: Tiles, number: int, low: bool) -> list[Add]:
    """These tiles onto a group, in an order that fits. If none does, a tile that has no place is the one refused."""
    if not 1 <= number <= len(table.groups):
        return [Add(tiles, number, low)]
    steps = _most_that_fit(table.groups[number - 1], tiles, low)
    order = tuple(tile for tile, _ in steps)
    okey_ends = {end for tile, end in steps if tile == table.okey}
    misfits = without(tiles, *order)
    if len(okey_ends) < 2:
        return [Add(order + misfits, number, any(okey_ends))]
    # One move sends all its okeys to the same end.
    adds = [Add(tuple(tile for tile, at in steps if at == end), number, end) for end in (False, True)]
    adds.sort(key=lambda add: table.taken not in add.tiles)
    return [*adds, Add(misfits, number)] if misfits else adds


def readings(tiles: Tiles, okey: Tile, may_mix: bool) -> list[Reading]:
    """The ways to cut a row of tiles into groups, without cutting what is a group as it stands.

    Groups that are in order as given are preferred, and so are pairs alone or melds alone, unless they `may_mix`.
    If there is no way, the one reading sets apart the tiles from where it goes wrong.
    """

    @cache
    def is_group(part: Tiles) -> bool:
        return read_group(in_order(part, okey), okey) is not None

    cuts: list[list[Reading]] = [[()]]
    for end in range(1, len(tiles) + 1):
        parts = [(start, tiles[start:end]) for start in range(end - 1) if cuts[start]]
        cuts.append([(*before, part) for start, part in parts if is_group(part) for before in cuts[start]])
    if is_group(tiles):
        return [(tiles,)]
    if not (found := cuts[-1]):
        start = next((ways[0] for ways in reversed(cuts[:-2]) if ways), ())
        return [(*start, tiles[len(flatten(start)) :])]

    def flaws(reading: Reading) -> tuple[bool, bool, bool]:
        return (
            not may_mix and len({len(group) == 2 for group in reading}) > 1,
            not all(read_group(group, okey) for group in reading),
            any(is_group(first + second) for first, second in pairwise(reading)),
        )

    least = min(map(flaws, found))
    return [reading for reading in found if flaws(reading) == least]
