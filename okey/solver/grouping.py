"""Sorting a rack into groups."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from okey.solver.packing import OKEY, Use, best_packing
from okey.solver.pieces import ByPiece, Meld, Piece, encode
from okey.tiles import Tile, Tiles, flatten, holds, tile_for, without


class Grouping(NamedTuple):
    worth: int
    groups: tuple[Tiles, ...]
    loose: Tiles


def grouping(tiles: Tiles, worth: int, groups: Sequence[Tiles]) -> Grouping:
    return Grouping(worth, tuple(groups), tuple(sorted(without(tiles, *flatten(groups)))))


def count(tiles: Tiles, okey: Tile) -> int:
    """A rack as one number, okeys included."""
    rack, okeys = encode(tiles, okey)
    return rack + okeys * OKEY


def completed(piece: Piece, meld: Meld, okey: Tile) -> Tiles:
    """A meld's tiles in order, with okeys in a run's holes, or at the end of a set."""
    if piece.size == len(meld.faces) and okey not in meld.faces:
        return meld.faces
    faces = meld.faces if meld.is_run else sorted(meld.faces, key=lambda face: face not in piece.faces)
    return tuple([tile_for(face, okey) if face in piece.faces else okey for face in faces])


def meld_uses(pieces: list[Piece], okeys: int) -> Iterator[Use[tuple[Piece, int]]]:
    """Each piece that is a meld with the okeys at hand, worth its number of tiles."""
    for piece in pieces:
        for holes in piece.holes:
            if holes <= okeys:
                yield Use(piece.tiles + holes * OKEY, piece.size + holes, (piece, holes))


@cache
def _melds_with(okeys: int) -> ByPiece[Use[tuple[Piece, int]]]:
    return ByPiece(lambda piece: list(meld_uses([piece], okeys)))


def most_in_melds(tiles: Tiles, okey: Tile) -> Grouping:
    """The grouping of classic Okey that puts the most tiles in melds."""
    rack, okeys = encode(tiles, okey)
    worth, uses = best_packing(rack + okeys * OKEY, _melds_with(okeys)(rack))
    melds = []
    for piece, holes in (use.what for use in uses):
        homes = [meld for meld in piece.homes if len(meld.faces) == piece.size + holes]
        melds.append(completed(piece, homes[-1], okey))
    return grouping(tiles, worth, melds)


def _near_meld(piece: Piece, wraps: bool) -> list[Use[Tiles]]:
    homes = [meld for meld in piece.homes if len(meld.faces) == 3] if piece.size == 2 else []
    if homes := [meld for meld in homes if wraps or not meld.is_run or meld.faces[-1].number != 1]:
        return [Use(piece.tiles, 100 + len(homes), tuple(face for face in homes[0].faces if face in piece.faces))]
    return []


_NEAR_MELDS = {wraps: ByPiece(partial(_near_meld, wraps=wraps)) for wraps in (False, True)}


def near_melds(tiles: Tiles, okey: Tile, wraps: bool) -> list[Tiles]:
    """The most pairs of tiles that each lack one tile of a meld, those with more ways to get it first.

    With `wraps`, a 1 may follow 13.
    """
    rack = encode(tiles, okey)[0]
    chosen = sorted(best_packing(rack, _NEAR_MELDS[wraps](rack))[1], key=lambda use: -use.worth)
    return [(tile_for(low, okey), tile_for(high, okey)) for _, _, (low, high) in chosen]


def count_pairs(tiles: Tiles, okey: Tile) -> int:
    """The worth of `most_pairs`, without making them."""
    okeys, different = tiles.count(okey), len(set(tiles) - {okey})
    twins = len(tiles) - okeys - different
    return min(twins + okeys, len(tiles) // 2)


def most_pairs(tiles: Tiles, okey: Tile) -> Grouping:
    """The most pairs. Okeys go to the highest tiles without a twin."""
    plain = sorted(set(tiles) - {okey})
    pairs: list[Tiles] = [(tile, tile) for tile in plain if tiles.count(tile) == 2]
    if okeys := tiles.count(okey):
        singles = sorted((tile for tile in plain if tiles.count(tile) == 1), key=lambda tile: -tile.number)
        pairs += [(tile, okey) for tile in singles[:okeys]]
        if okeys == 2 and not singles:
            pairs.append((okey, okey))
    return grouping(tiles, len(pairs), pairs)


def _with_all(tiles: Tiles, groups: Sequence[Tiles], solve: Callable[[Tiles], Grouping], worth: int) -> Grouping | None:
    """After most moves the old groups alone are still as good as any, which takes no further search to see."""
    alone, held = [solve(group) for group in groups], flatten(groups)
    if sum(each.worth for each in alone) == worth and not any(each.loose for each in alone) and holds(tiles, held):
        return grouping(tiles, worth, groups)
    return None


def regroup(tiles: Tiles, before: Sequence[Tiles], solve: Callable[[Tiles], Grouping]) -> Grouping:
    """A best grouping that keeps as much of an earlier one, in its order, as it can."""
    best = solve(tiles)
    if unchanged := _with_all(tiles, before, solve, best.worth):
        return unchanged
    kept: list[Tiles] = []
    rest, remainder = tiles, best
    for group in before:
        if holds(rest, group) and not (alone := solve(group)).loose:
            others = solve(without(rest, *group))
            if alone.worth + others.worth == remainder.worth:
                kept.append(group)
                rest, remainder = without(rest, *group), others

    def former_place(group: Tiles) -> int:
        shared = [len(set(group) & set(old)) + (group == old) for old in before]
        return shared.index(max(shared)) if max(shared, default=0) > 1 else len(before)

    return Grouping(best.worth, tuple(sorted((*kept, *remainder.groups), key=former_place)), remainder.loose)
