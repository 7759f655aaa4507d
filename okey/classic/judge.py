"""The judge: the public verdict on fourteen or fifteen tiles."""

from collections.abc import Iterable
from functools import cached_property

from okey.classic.finish import best_finish
from okey.classic.rules import ClassicRules
from okey.errors import ImpossibleHand
from okey.solver.distance import distance
from okey.solver.grouping import Grouping, most_in_melds, most_pairs
from okey.solver.pieces import encode
from okey.solver.win import wins_by_melds, wins_by_pairs
from okey.tiles import FALSE_JOKER, Tile, Tiles, okey_of, parse_tile, without

_STANDARD = ClassicRules()


class Verdict:
    """What a rack amounts to. With fifteen tiles, everything describes it after its best discard."""

    def __init__(self, tiles: Tiles, indicator: Tile) -> None:
        self._okey = okey_of(indicator)
        self.discard: str | None = None
        if len(tiles) == 15:
            discard = _best_discard(tiles, indicator)
            self.discard, tiles = str(discard), without(tiles, discard)
        self._tiles = tiles
        self._rack = rack = encode(tiles, self._okey)
        self.wins: tuple[str, ...] = ("melds",) * wins_by_melds(*rack) + ("pairs",) * wins_by_pairs(*rack)

    @cached_property
    def distance(self) -> int:
        """The fewest tiles that would have to be replaced by wild ones to win either way."""
        return 0 if self.wins else distance(*self._rack)

    @cached_property
    def groups(self) -> tuple[tuple[str, ...], ...]:
        """The winning groups, or for a losing rack the melds that hold the most tiles."""
        return tuple(tuple(map(str, group)) for group in self._grouping.groups)

    @cached_property
    def loose(self) -> tuple[str, ...]:
        """The tiles that are in none of the groups."""
        return tuple(map(str, self._grouping.loose))

    @cached_property
    def _grouping(self) -> Grouping:
        return (most_pairs if self.wins == ("pairs",) else most_in_melds)(self._tiles, self._okey)

    def __repr__(self) -> str:
        return f"Verdict(wins={self.wins}, distance={self.distance})"


def _best_discard(tiles: Tiles, indicator: Tile) -> Tile:
    if finish := best_finish(tiles, indicator, _STANDARD):
        return finish.tile
    okey = okey_of(indicator)
    loose = most_in_melds(tiles, okey).loose
    return min(
        sorted(set(tiles) - {okey}), key=lambda tile: (distance(*encode(without(tiles, tile), okey)), tile not in loose)
    )


def judge(tiles: Iterable[str], indicator: str) -> Verdict:
    """Judge 14 or 15 tiles by the classic rules. Raises NotATile or ImpossibleHand."""
    rack = tuple(map(parse_tile, tiles.split() if isinstance(tiles, str) else tiles))
    turned = parse_tile(indicator)
    if turned == FALSE_JOKER:
        raise ImpossibleHand("a false joker cannot be the indicator")
    if len(rack) not in (14, 15):
        raise ImpossibleHand(f"a rack holds 14 or 15 tiles, not {len(rack)}")
    ordered = sorted((*rack, turned))
    for tile, second_next in zip(ordered, ordered[2:], strict=False):
        if tile == second_next:
            note = ", and one is the indicator" if tile == turned else ""
            raise ImpossibleHand(f"there are only two {tile}{note}")
    return Verdict(rack, turned)
