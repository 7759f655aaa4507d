"""Groups of tiles laid on the felt, flowing like words on a page."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.pictures import sprites
from bot.chat.pictures.canvas import FELT, GOLD, PALE, WHITE, WIDTH, Picture, blank, centre, put, text
from bot.chat.pictures.sprites import Look

_MARGIN = 12
ABOVE, BELOW = 4, 6
"""Bare felt over the first row and under the last."""


class Laid(NamedTuple):
    looks: Sequence[Look]
    caption: str = ""
    """Above the group: its number, or its name."""
    seat: int | None = None
    """Starts a new line, with this seat's badge in the margin."""


def heading(words: str) -> Picture:
    picture = blank(44)
    picture.paste(text(words, 28, WHITE, room=WIDTH - 2 * _MARGIN), (_MARGIN, 8))
    return picture


def rows(groups: Sequence[Laid], width: int = 44, caption_size: int = 25) -> Picture:
    above = round(caption_size * 1.25) if any(group.caption for group in groups) else 4
    line = above + sprites.height_of(width) + 6
    left = _MARGIN + 44 * any(group.seat is not None for group in groups)
    parts: list[tuple[Picture, int, int]] = []
    badges = []
    x, y = left, ABOVE
    for group in groups:
        caption = text(group.caption, caption_size, GOLD if group.caption.isdecimal() else WHITE, room=WIDTH - 2 * left)
        span = max(width * len(group.looks), caption.width)
        if x > left and (group.seat is not None or x + span > WIDTH - _MARGIN):
            x, y = left, y + line
        if group.seat is not None:
            badges.append((group.seat, y + above + sprites.height_of(width) // 2))
        if group.caption:
            parts.append((caption, x + 2, y))
        end = x + span
        for face in group.looks:
            if x + width > WIDTH - _MARGIN:
                x, y, end = left, y + line - above + 4, 0
            parts.append((sprites.tile(face, width, FELT), x, y + above))
            x += width
        x = max(x, end) + width * 2 // 5
    picture = blank(y + line + BELOW if groups else 0)
    for part, x, y in parts:
        put(picture, part, x, y)
    for seat, y in badges:
        centre(picture, sprites.badge(seat, FELT, PALE), _MARGIN + 18, y)
    return picture
