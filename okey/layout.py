"""The order of the tiles on a player's rack."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from okey.games import GAMES
from okey.solver.grouping import most_pairs, regroup
from okey.tiles import Tile, Tiles, face_of, flatten
from okey.views import SeatView, TableView

Sort = Literal["melds", "pairs", "colour", "number"]


class Layout(NamedTuple):
    groups: tuple[Tiles, ...]
    loose: Tiles

    @property
    def tiles(self) -> Tiles:
        return flatten(self.groups) + self.loose


def lay_out(game: str, view: SeatView[TableView], sort: Sort, before: Sequence[Tiles] = ()) -> Layout:
    """`before` is the last layout's groups, which stay as they are unless a new tile makes better ones."""
    okey = view.table.okey

    def by_colour(tile: Tile) -> tuple[int, int]:
        return (4, 0) if tile == okey else (face_of(tile, okey).colour, face_of(tile, okey).number)

    if sort in ("melds", "pairs"):
        solve = GAMES[game].melds if sort == "melds" else most_pairs
        kept = [group for group in before if (len(group) == 2) == (sort == "pairs")]
        grouping = regroup(view.rack, kept, lambda tiles: solve(tiles, okey))
        return Layout(grouping.groups, tuple(sorted(grouping.loose, key=by_colour)))
    if sort == "number":
        return Layout((), tuple(sorted(view.rack, key=lambda tile: (tile == okey, *reversed(by_colour(tile))))))
    ordered = sorted(view.rack, key=by_colour)
    return Layout(tuple(tuple(run) for _, run in groupby(ordered, lambda tile: by_colour(tile)[0])), ())
