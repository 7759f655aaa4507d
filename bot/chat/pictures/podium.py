"""The podium at the end of a tournament."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.ImageDraw import ImageDraw

from bot.chat.pictures.canvas import (
    BLACK,
    DEEP,
    FELT,
    GOLD,
    IVORY,
    LEDGE,
    WHITE,
    WIDTH,
    WOOD,
    Picture,
    blank,
    centre,
    drawable,
    index,
    panel,
    smooth,
    text,
)
from bot.chat.pictures.sprites import _star

_TOP, _STAR, _LINE, _BASE = 84, 64, 44, 30
_WIDTH = 228
_HEIGHTS = (230, 180, 140)
_COLOURS = ((GOLD, BLACK), (IVORY, BLACK), (WOOD, IVORY))
_COLUMNS = (0, -1, 1)


class Step(NamedTuple):
    names: tuple[str, ...]
    score: str


def podium(title: str, steps: Sequence[Step]) -> Picture:
    """Places 1 to 3, or fewer. A name that the fonts cannot draw is left out, so the message must name them too."""
    steps = steps[:3]
    names = [[name for name in step.names if drawable(name)] for step in steps]
    floor = _TOP + _STAR + _LINE * max(map(len, names), default=0) + 10 + _HEIGHTS[0]
    picture = blank(floor + _BASE)
    centre(picture, panel(WIDTH - 20, 64, DEEP), WIDTH / 2, 42)
    centre(picture, text(title, 38, WHITE, DEEP, WIDTH - 60), WIDTH / 2, 42)
    middle = WIDTH / 2 + (_WIDTH / 2 if len(steps) == 2 else 0)
    for place, step in enumerate(steps):
        x, top = middle + _COLUMNS[place] * (_WIDTH + 6), floor - _HEIGHTS[place]
        fill, ink = _COLOURS[place]
        # The base hides the lower corners.
        picture.paste(panel(_WIDTH, _HEIGHTS[place] + _BASE, fill), (round(x - _WIDTH / 2), top))
        centre(picture, text(str(place + 1), 72, ink, fill), x, top + 48)
        centre(picture, text(step.score, 34, ink, fill, _WIDTH - 20), x, top + 110)
        # A lone winner's name is above the others, so it can spread.
        room = 2 * _WIDTH if place == 0 and max(map(len, names)) == 1 else _WIDTH - 4
        y = top - 8
        for name in reversed(names[place]):
            centre(picture, text(name, 34, WHITE if place else GOLD, FELT, room), x, y - _LINE / 2)
            y -= _LINE
        if place == 0:
            centre(picture, smooth(_STAR, _STAR, FELT, _paint_star), x, y - _STAR / 2)
    picture.paste(index(LEDGE), (0, floor, WIDTH, floor + _BASE))
    return picture


def _paint_star(pen: ImageDraw, width: int, height: int) -> None:
    _star(pen, width / 2, height * 0.55, width * 0.48, GOLD)
