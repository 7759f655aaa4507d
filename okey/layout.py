"""The order of the tiles on a player's rack."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from okey.classic.banko import Leftover
from okey.classic.hand import ClassicTable
from okey.games import GAMES
from okey.solver.grouping import Grouping, most_pairs, near_melds, regroup
from okey.tiles import FACES, FALSE_JOKER, Tile, Tiles, face_of, flatten, without
from okey.views import SeatView, TableView

Sort = Literal["melds", "pairs", "colour", "number", "mine"]
Slots = tuple[tuple[Tile | None, ...], ...]
"""A rack as its player has arranged it, row by row. None is an empty slot."""


class Layout(NamedTuple):
    groups: tuple[Tiles, ...]
    loose: Tiles
    starts: tuple[Tiles, ...] = ()
    """Near-melds among the loose tiles, which begin with them."""

    @property
    def spare(self) -> Tiles:
        return self.loose[2 * len(self.starts) :]

    @property
    def tiles(self) -> Tiles:
        return flatten(self.groups) + self.loose


@lru_cache(maxsize=8192)
def _melds(game: str, tiles: Tiles, okey: Tile) -> Grouping:
    """A rack is laid out three times a turn, and most of its groups and rests are the same each time."""
    return GAMES[game].melds(tiles, okey)


@lru_cache(maxsize=4096)
def _starts(game: str, loose: Tiles, okey: Tile) -> tuple[Tiles, ...]:
    return tuple(near_melds(loose, okey, GAMES[game].runs_wrap))


@cache
def _places(okey: Tile) -> list[tuple[int, int]]:
    """For each tile, the colour and number that it is sorted by. Okeys come last."""
    faces = [face_of(tile, okey) for tile in (*FACES, FALSE_JOKER)]
    return [(4, 0) if at == okey else (face.colour, face.number) for at, face in enumerate(faces)]


def lay_out(game: str, view: SeatView[TableView], sort: Sort, before: Sequence[Tiles] = ()) -> Layout:
    """`before` is the last layout's groups, which stay as they are unless a new tile makes better ones."""
    okey = view.table.okey
    by_colour = _places(okey).__getitem__

    def solve(tiles: Tiles) -> Grouping:
        return most_pairs(tiles, okey) if sort == "pairs" else _melds(game, tuple(sorted(tiles)), okey)

    sort = "melds" if sort == "mine" else sort  # Until they have arranged this rack.
    if sort in ("melds", "pairs"):
        kept = [group for group in before if (len(group) == 2) == (sort == "pairs")]
        grouping = regroup(view.rack, kept, solve)
        starts = _starts(game, grouping.loose, okey) if sort == "melds" else ()
        spare = sorted(without(grouping.loose, *flatten(starts)), key=by_colour)
        return Layout(grouping.groups, (*flatten(starts), *spare), starts)
    if sort == "number":
        return Layout((), tuple(sorted(view.rack, key=lambda tile: (tile == okey, *reversed(by_colour(tile))))))
    ordered = sorted(view.rack, key=by_colour)
    return Layout(tuple(tuple(run) for _, run in groupby(ordered, lambda tile: by_colour(tile)[0])), ())


def as_arranged(rack: Tiles, slots: Slots) -> Layout:
    """Gaps and the ends of rows part the groups. Tiles that have come since are loose, and those that went are gone."""
    rest, groups = list(rack), []
    for row in slots:
        for _, neighbours in groupby(row, lambda tile: tile is None):
            group = []
            for tile in neighbours:
                if tile in rest:
                    group.append(rest.pop(rest.index(tile)))
            if group:
                groups.append(tuple(group))
    return Layout(tuple(groups), tuple(rest))


def shown_groups(game: str, view: SeatView[TableView]) -> list[Tiles]:
    """A rack as it is laid open after a hand: as it was declared or scored, or else by melds, loose tiles last."""
    result = view.table.result
    if result and result.winner == view.seat and result.groups:
        return list(result.groups)
    layout: Layout | Leftover = lay_out(game, view, "melds")
    if isinstance(view.table, ClassicTable) and view.table.scores:
        layout = view.table.scores[view.seat].leftover or layout
    return [group for group in (*layout.groups, layout.loose) if group]
