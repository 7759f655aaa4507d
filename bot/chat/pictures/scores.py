"""The score sheet at the end of a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.pictures import sprites
from bot.chat.pictures.canvas import (
    BLACK,
    CORAL,
    DEEP,
    GOLD,
    MINT,
    PALE,
    WHITE,
    WIDTH,
    Picture,
    blank,
    centre,
    panel,
    text,
)

_LINE = 58


class Line(NamedTuple):
    seat: int
    name: str
    reckoning: str
    change: str
    total: str
    is_good: bool
    won: bool


def scores(lines: Sequence[Line]) -> Picture:
    picture = blank(_LINE * len(lines) + 14)
    for number, line in enumerate(lines):
        y, fill = 7 + _LINE * number + _LINE // 2, GOLD if line.won else DEEP
        ink, faint, change = (BLACK,) * 3 if line.won else (WHITE, PALE, MINT if line.is_good else CORAL)
        centre(picture, panel(WIDTH - 20, _LINE - 6, fill), WIDTH / 2, y)
        centre(picture, sprites.badge(line.seat, fill), 42, y)
        name = text(line.name, 30, ink, fill, 200)
        centre(picture, name, 70 + name.width / 2, y)
        for part, right in (
            (text(line.reckoning, 26, faint, fill, 210), 490),
            (text(line.change, 34, change, fill, 96), 596),
            (text(line.total, 34, ink, fill, 90), 694),
        ):
            centre(picture, part, right - part.width / 2, y)
    return picture
