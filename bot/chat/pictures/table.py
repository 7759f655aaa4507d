"""The table from above."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.pictures import sprites
from bot.chat.pictures.canvas import (
    BLACK,
    DEEP,
    FELT,
    GOLD,
    IVORY,
    PALE,
    WHITE,
    WIDTH,
    Colour,
    Picture,
    blank,
    centre,
    panel,
    text,
)
from okey.tiles import Tile, okey_of


class Progress(NamedTuple):
    opening: str
    """Empty until they have opened."""
    tiles: str


class Chair(NamedTuple):
    name: str
    points: str
    on_turn: bool = False
    is_out: bool = False
    deals: bool = False
    discard: Tile | None = None
    progress: Progress | None = None


class Middle(NamedTuple):
    indicator: Tile
    stock: int
    captions: tuple[str, str, str]
    dice: Sequence[int] = ()


_HEIGHT = 440
_PLATE = (196, 92)
_PROGRESS = 36
"""How much taller a plate is with a line for it."""
_BOTTOM, _RIGHT, _TOP, _LEFT = (360, 384), (614, 220), (360, 56), (106, 220)
# Play goes anticlockwise. Each seat has its pile's place, and the way that play passes over it.
_RINGS = {
    4: (
        (_BOTTOM, (590, 370), (0, -1)),
        (_RIGHT, (590, 70), (-1, 0)),
        (_TOP, (130, 70), (0, 1)),
        (_LEFT, (130, 370), (1, 0)),
    ),
    3: ((_BOTTOM, (590, 370), (0, -1)), (_RIGHT, (360, 62), (-1, 0)), (_LEFT, (130, 370), (1, 0))),
    2: ((_BOTTOM, (614, 220), (0, -1)), (_TOP, (106, 220), (0, 1))),
}


def _progress(picture: Picture, progress: Progress, ink: Colour, fill: Colour, x: int, y: int) -> None:
    if progress.opening:
        centre(picture, panel(88, 34, IVORY, fill), x - 47, y)
        centre(picture, text(progress.opening, 24, BLACK, IVORY, 72), x - 47, y)
        centre(picture, text(progress.tiles, 25, ink, fill, 92), x + 47, y)
    else:
        centre(picture, text(progress.tiles, 25, ink, fill, _PLATE[0] - 14), x, y)


def _plate(picture: Picture, seat: int, chair: Chair, x: int, y: int) -> None:
    fill = GOLD if chair.on_turn else DEEP
    ink = BLACK if chair.on_turn else PALE if chair.is_out else WHITE
    centre(picture, panel(_PLATE[0], _PLATE[1] + _PROGRESS * bool(chair.progress), fill), x, y)
    if chair.progress:
        y -= _PROGRESS // 2
        _progress(picture, chair.progress, ink, fill, x, y + 58)
    centre(picture, text(chair.name, 30, ink, fill, _PLATE[0] - 14), x, y - 21)
    centre(picture, sprites.badge(seat, fill, PALE if chair.is_out else IVORY, 34), x - 70, y + 20)
    centre(picture, text(chair.points, 34, ink, fill, 96), x, y + 19)
    if chair.deals:
        centre(picture, sprites.die(5, 28, fill), x + 70, y + 20)


def _pile(top: Tile | None, okey: Tile, width: int) -> Picture:
    return sprites.empty_place(width) if top is None else sprites.tile(sprites.look(top, okey), width, FELT)


def _middle(picture: Picture, middle: Middle, xs: Sequence[int], y: int, width: int, room: int) -> None:
    okey = okey_of(middle.indicator)
    parts = [sprites.tile(sprites.look(tile, okey), width, FELT) for tile in (middle.indicator, okey)]
    for part, caption, x in zip((*parts, sprites.stock(middle.stock, width)), middle.captions, xs, strict=True):
        centre(picture, part, x, y)
        centre(picture, text(caption, 22, PALE, room=room), x, y + part.height / 2 + 15)


def table(chairs: Sequence[Chair], middle: Middle) -> Picture:
    extra = 2 * _PROGRESS * any(chair.progress for chair in chairs)
    picture, okey = blank(_HEIGHT + extra), okey_of(middle.indicator)

    def lowered(y: int) -> int:
        """Taller plates spread the top, middle and bottom of the table apart."""
        return y + extra * (1 + 3 * y // _HEIGHT) // 4

    for seat, (chair, (place, (x, y), (dx, dy))) in enumerate(zip(chairs, _RINGS[len(chairs)], strict=True)):
        _plate(picture, seat, chair, place[0], lowered(place[1]))
        if not chair.is_out:
            centre(picture, _pile(chair.discard, okey, 68), x, lowered(y))
            centre(picture, sprites.arrow(dx, dy), x + 54 * dx, lowered(y) + 66 * dy)
    _middle(picture, middle, (260, 360, 460), (222 if middle.dice else 206) + extra // 2, 68, 98)
    for number, pips in enumerate(middle.dice):
        centre(picture, sprites.die(pips, 40, FELT), 360 + 48 * (number - (len(middle.dice) - 1) / 2), 142 + extra // 2)
    return picture


def strip(middle: Middle, offered: Tile | None, caption: str) -> Picture:
    """What a player needs of the table, to go above their rack. The tile to take is on their left."""
    picture, okey = blank(116), okey_of(middle.indicator)
    _middle(picture, middle, (WIDTH - 190, WIDTH - 70, 300), 46, 54, 116)
    if offered is not None:
        centre(picture, _pile(offered, okey, 54), 100, 46)
        centre(picture, text(caption, 22, PALE, room=190), 100, 99)
    return picture
