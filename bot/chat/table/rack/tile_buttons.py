"""A rack as rows of buttons, one for each tile."""

from collections.abc import Sequence
from functools import cache

from bot.chat.messages.screen import PLAIN, PRIMARY, RISKY, Component, Row, button, in_rows
from bot.chat.table.rack.turn import marked
from bot.chat.table.scene import Scene
from bot.text import words
from okey.layout import Layout
from okey.moves import Discard, Move
from okey.tiles import Tile
from okey.views import SeatView, TableView
from okey.yuzbir.table import YuzbirTable

PLAYABLE = "+"
_MOST_ROWS = 6


@cache
def _discard(tile: Tile) -> str:
    return str(Discard(tile))


def playable_tiles(view: SeatView[TableView]) -> set[Tile]:
    """Those on the rack that fit the table, and so cost a penalty to discard."""
    if not isinstance(view.table, YuzbirTable) or len(view.rack) == 1:
        return set()
    return {tile for group in view.table.groups for tile in group.fitting}.intersection(view.rack) - {view.table.okey}


def tile_buttons(
    scene: Scene, view: SeatView[TableView], layout: Layout, may_discard: bool, advised: Move | None
) -> list[Component]:
    """None is ever disabled, which would grey the rack out. One that cannot discard just now says why."""
    order, okey, fitting, buttons = layout.tiles, view.table.okey, playable_tiles(view), []
    start = scene.move_id("move") if may_discard else scene.id("tile")
    for at, tile in enumerate(order):
        is_last_twin, playable = tile not in order[at + 1 :], tile in fitting
        id = f"{start}:{_discard(tile)}:{order[:at].count(tile)}" if may_discard else f"{start}:{at}"
        style = PRIMARY if tile == view.fresh and is_last_twin else RISKY if playable else PLAIN
        label = words.sign(tile, okey) + (f" {PLAYABLE}" if playable else "")
        buttons.append(
            marked(button(label, id, style), advised is not None and is_last_twin and advised == Discard(tile))
        )
    return buttons


def by_groups(buttons: Sequence[Component], layout: Layout) -> list[Row] | None:
    """Each group in a row of its own, if there is room for that."""
    rows, rest = [], list(buttons)
    for group in (*layout.groups, layout.loose):
        rows += in_rows(rest[: len(group)])
        del rest[: len(group)]
    return rows if len(rows) <= min(_MOST_ROWS, len(in_rows(buttons)) + 1) else None
