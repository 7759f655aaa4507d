"""The groups on the table that matter to one player. The whole table is too tall to stand above a rack."""

from collections.abc import Iterable, Sequence

from bot.chat.messages.heights import text_height
from bot.chat.table.public import groups as table_groups
from bot.chat.table.scene import Scene
from bot.text import words
from okey.moves import Add, Move, Swap
from okey.tiles import Tile
from okey.views import LaidGroup, SeatView, TableView
from okey.yuzbir.table import YuzbirTable, laid_group


def has_opened(view: SeatView[TableView]) -> bool:
    return isinstance(view.table, YuzbirTable) and view.table.openings[view.seat] is not None


def _fitted(table: TableView, tiles: Iterable[Tile], swaps: bool) -> list[LaidGroup]:
    if not isinstance(table, YuzbirTable):
        return []
    held = set(tiles)
    return [
        laid_group(number, group)
        for number, group in enumerate(table.groups, 1)
        if not held.isdisjoint(group.fitting) or (swaps and not held.isdisjoint(group.swapping))
    ]


def _written(groups: Sequence[LaidGroup], okey: Tile) -> str:
    return " ".join(f"`{group.number}` {table_groups.signs(group, okey)}" for group in groups)


def within(scene: Scene, view: SeatView[TableView], advised: Move | None, room: float) -> str | None:
    """Those that an opened player's tiles fit, as many as have room. The okey fits nearly all, so it is left out."""
    table = view.table
    if not has_opened(view):
        return None
    offered = [table.offered] if view.must_draw and table.offered is not None else []
    groups = _fitted(table, {*view.rack, *offered} - {table.okey}, swaps=True)
    if isinstance(advised, Add | Swap):
        first = table.laid[advised.group - 1]
        groups = [first, *(group for group in groups if group != first)]
    for count in range(len(groups), 0, -1):
        listed = scene.t("Your tiles fit: {groups}", groups=_written(groups[:count], table.okey))
        text = words.small(f"{listed} {words.and_more(scene.t, len(groups) - count)}".strip())
        # A hint names its group by number, so that one is shown whatever the room.
        if text_height(text) <= room or (count == 1 and isinstance(advised, Add | Swap)):
            return text
    return None


def penalty_question(scene: Scene, tile: Tile) -> str:
    t, okey = scene.t, scene.table.okey
    groups = _fitted(scene.table, [tile], swaps=False)
    question = t(
        "{tile} fits group {group}, so discarding it costs you 101. Discard it?",
        tile=words.sign(tile, okey),
        group=t.either([str(group.number) for group in groups]),
    )
    # The buttons below also name the groups whose okey the tile would win.
    return f"⚠️ **{question}**\n{_written(_fitted(scene.table, [tile], swaps=True), okey)}"
