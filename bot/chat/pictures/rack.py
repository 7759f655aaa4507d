"""A wooden rack with two rows of tiles."""

from collections.abc import Sequence
from functools import cache

from bot.chat.pictures import sprites
from bot.chat.pictures.canvas import LEDGE, MINT, WIDTH, WOOD, Picture, blank, index, put
from okey.tiles import Tile, Tiles, flatten

_MARGIN, _ABOVE, _LEDGE = 10, 20, 12
_GAP = 0.4
_TILE_WIDTHS = (68, 60, 54, 48)

Place = Tile | None
"""None is the gap between two groups."""


def _span(row: Sequence[Place]) -> float:
    return sum(_GAP if place is None else 1 for place in row)


def _two_rows(groups: Sequence[Tiles], loose: Tiles, width: int) -> list[list[Place]] | None:
    """Fill the top row first. A group is never split, and loose tiles start the lower row if they fit it."""
    room = (WIDTH - 2 * _MARGIN) / width
    rows: list[list[Place]] = [[]]
    for group in groups:
        if rows[-1] and _span(rows[-1]) + _GAP + len(group) > room:
            rows.append([])
        rows[-1] += [None, *group] if rows[-1] else group
    if len(rows) == 1 and rows[0] and len(loose) <= room:
        rows.append([])
    if rows[-1] and loose:
        rows[-1] += [None, None]
    for tile in loose:
        if _span(rows[-1]) + 1 > room:
            rows.append([])
        rows[-1].append(tile)
    return rows if len(rows) <= 2 and max(map(_span, rows)) <= room else None


@cache
def _wood(width: int) -> Picture:
    row = _ABOVE + sprites.height_of(width) + _LEDGE
    picture = blank(2 * row, WOOD)
    for bottom in (row, 2 * row):
        picture.paste(index(LEDGE), (0, bottom - _LEDGE, WIDTH, bottom))
    return picture


def rack(groups: Sequence[Tiles], loose: Tiles, okey: Tile, fresh: Tile | None = None) -> Picture:
    count = len(loose) + sum(map(len, groups))
    # One size before and after a draw, so that the rack does not breathe.
    widths = _TILE_WIDTHS[0 if count <= 15 else 2 :]
    tries = [(groups, loose, width) for width in widths]
    tries.append(((), flatten(groups) + loose, widths[-2]))  # Without gaps, if the groups cannot be kept whole.
    width, rows = next((attempt[2], rows) for attempt in tries if (rows := _two_rows(*attempt)))
    picture = _wood(width).copy()
    marked = None
    for number, row in enumerate(rows):
        x, y = _MARGIN, number * picture.height // 2 + _ABOVE
        for place in row:
            if place is not None:
                put(picture, sprites.tile(sprites.look(place, okey), width, WOOD), x, y)
                marked = (x, y) if place == fresh else marked
            x += width if place is not None else int(width * _GAP)
    if marked:
        x, y = marked
        bottom = y + sprites.height_of(width)
        picture.paste(sprites.pointer(width, WOOD), (x, y - 17))
        picture.paste(index(MINT), (x + 2, bottom + 2, x + width - 2, bottom + _LEDGE - 2))
    return picture
