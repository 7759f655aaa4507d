"""A rack as rows of buttons, one for each tile."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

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


@cache
def _button(tile: Tile, okey: Tile, is_playable: bool) -> Component:
    label = words.sign(tile, okey) + (f" {PLAYABLE}" if is_playable else "")
    return button(label, "", RISKY if is_playable else PLAIN)


def playable_tiles(view: SeatView[TableView]) -> set[Tile]:
    """Those on the rack that fit the table, and so cost a penalty to discard."""
    if not isinstance(view.table, YuzbirTable) or len(view.rack) == 1:
        return set()
    return set(view.rack).intersection(chain(*[group.fitting for group in view.table.groups])) - {view.table.okey}


def tile_buttons(
    scene: Scene, view: SeatView[TableView], layout: Layout, may_discard: bool, advised: Move | None
) -> list[Component]:
    """None is ever disabled, which would grey the rack out. One that cannot discard just now says why."""
    order, okey, fitting, buttons = layout.tiles, view.table.okey, playable_tiles(view), []
    start = scene.move_id("move") if may_discard else scene.id("tile")
    for at, tile in enumerate(order):
        id = f"{start}:{_discard(tile)}:{order[:at].count(tile)}" if may_discard else f"{start}:{at}"
        buttons.append({**_button(tile, okey, tile in fitting), "custom_id": id})
    last_twins = {tile: at for at, tile in enumerate(order)}
    if view.fresh in last_twins:
        buttons[last_twins[view.fresh]]["style"] = PRIMARY
    if isinstance(advised, Discard) and advised.tile in last_twins:
        buttons[last_twins[advised.tile]] = marked(buttons[last_twins[advised.tile]])
    return buttons


def by_groups(buttons: Sequence[Component], layout: Layout) -> list[Row] | None:
    """Each group in a row of its own, if there is room for that."""
    rows, rest = [], list(buttons)
    for group in (*layout.groups, layout.loose):
        rows += in_rows(rest[: len(group)])
        del rest[: len(group)]
    return rows if len(rows) <= min(_MOST_ROWS, len(in_rows(buttons)) + 1) else None
