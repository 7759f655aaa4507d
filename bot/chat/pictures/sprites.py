"""The small things that pictures are pasted from: tiles, dice, badges."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PIL.ImageDraw import ImageDraw

from bot.chat.pictures.canvas import (
    BLACK,
    DEEP,
    EDGE,
    FELT,
    GOLD,
    GREY,
    INKS,
    IVORY,
    LEAF,
    MINT,
    PALE,
    Colour,
    Picture,
    smooth,
)
from bot.chat.pictures.fonts import font
from okey.tiles import FALSE_JOKER, Tile, Tiles


class Look(NamedTuple):
    """How one tile is drawn."""

    number: int
    colour: int | None
    """None for an okey that could stand for more than one colour."""
    kind: str = "plain"


@lru_cache(maxsize=4096)
def look(tile: Tile, okey: Tile, stands_for: Tiles = ()) -> Look:
    if tile == okey:
        face = stands_for[0] if stands_for else okey
        return Look(face.number, face.colour if len(stands_for) < 2 else None, "standing" if stands_for else "okey")
    if tile == FALSE_JOKER:
        return Look(okey.number, okey.colour, "joker")
    return Look(tile.number, tile.colour)


def height_of(width: int) -> int:
    return round(width * 1.4)


def _disc(pen: ImageDraw, x: float, y: float, r: float, ink: Colour) -> None:
    pen.ellipse((x - r, y - r, x + r, y + r), ink)


def _shape(pen: ImageDraw, colour: int, x: float, y: float, r: float) -> None:
    """A heart, a disc, a diamond or a square, as the emoji in messages are."""
    ink = INKS[colour]
    if colour == 1:
        _disc(pen, x, y, r * 0.9, ink)
    elif colour == 2:
        pen.polygon([(x, y - r * 1.1), (x + r, y), (x, y + r * 1.1), (x - r, y)], ink)
    elif colour == 3:
        pen.rectangle((x - r * 0.8, y - r * 0.8, x + r * 0.8, y + r * 0.8), ink)
    else:
        for side in (-1, 1):
            _disc(pen, x + side * r * 0.48, y - r * 0.38, r * 0.54, ink)
        pen.polygon([(x - r * 0.95, y - r * 0.1), (x + r * 0.95, y - r * 0.1), (x, y + r)], ink)


def _star(pen: ImageDraw, x: float, y: float, r: float, ink: Colour) -> None:
    corners = [(point * math.pi / 5, r * (0.45 if point % 2 else 1)) for point in range(10)]
    pen.polygon([(x + reach * math.sin(turn), y - reach * math.cos(turn)) for turn, reach in corners], ink)


def _clover(pen: ImageDraw, x: float, y: float, r: float) -> None:
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        _disc(pen, x + dx * r * 0.46, y + dy * r * 0.46, r * 0.46, LEAF)
    _disc(pen, x, y, r * 0.3, LEAF)


@cache
def tile(face: Look, width: int, paper: Colour) -> Picture:
    def paint(pen: ImageDraw, w: int, h: int) -> None:
        wild, ink = face.kind == "okey", GREY if face.colour is None else INKS[face.colour]
        pen.rounded_rectangle((2, 0, w - 3, h - 1), w * 0.14, EDGE)
        pen.rounded_rectangle((2, 0, w - 3, h * 0.94), w * 0.14, GOLD if wild else IVORY)
        if face.kind in ("okey", "joker"):
            if wild:
                _star(pen, w / 2, h * 0.31, w * 0.38, BLACK)
                pen.rounded_rectangle((w * 0.06, h * 0.6, w * 0.94, h * 0.91), w * 0.1, IVORY)
            else:
                _clover(pen, w / 2, h * 0.31, w * 0.3)
            shift = w * (0.13 if face.number > 9 else 0.02)
            pen.text((w / 2 + shift, h * 0.75), str(face.number), ink, font(round(w * 0.48)), anchor="rm")
            _shape(pen, face.colour or 0, w * 0.69 + shift * 0.8, h * 0.75, w * 0.13)
            return
        pen.text((w / 2, h * 0.31), str(face.number), ink, font(round(w * 0.76)), anchor="mm")
        if face.kind == "standing":
            pen.rounded_rectangle((2, h * 0.55, w - 3, h * 0.94), w * 0.14, GOLD)
            _star(pen, w * (0.5 if face.colour is None else 0.31), h * 0.75, w * 0.24, BLACK)
            if face.colour is not None:
                _shape(pen, face.colour, w * 0.73, h * 0.75, w * 0.15)
        else:
            _shape(pen, face.colour or 0, w / 2, h * 0.72, w * 0.18)

    return smooth(width, height_of(width), paper, paint)


@cache
def empty_place(width: int) -> Picture:
    return smooth(
        width, height_of(width), FELT, lambda pen, w, h: pen.rounded_rectangle((2, 0, w - 3, h - 1), w * 0.14, DEEP)
    )


@cache
def stock(count: int, width: int) -> Picture:
    """Tiles face down, with their number."""

    def paint(pen: ImageDraw, w: int, h: int) -> None:
        for layer in range(3 if count else 0):
            bottom = h - 1 - layer * h * 0.07
            pen.rounded_rectangle((2, 0, w - 3, bottom), w * 0.14, EDGE, GREY, 3)
        pen.text((w / 2, h * 0.43), str(count), BLACK if count else PALE, font(round(w * 0.62)), anchor="mm")

    return smooth(width, height_of(width), FELT, paint)


@cache
def pointer(width: int, paper: Colour) -> Picture:
    """Marks the tile below it as the one just drawn."""
    return smooth(
        width, 14, paper, lambda pen, w, h: pen.polygon([(w / 2 - h, 0), (w / 2 + h, 0), (w / 2, h - 1)], MINT)
    )


@cache
def arrow(dx: int, dy: int) -> Picture:
    def paint(pen: ImageDraw, w: int, h: int) -> None:
        x, y, r = w / 2, h / 2, w * 0.42
        back = (x - dx * r * 0.6, y - dy * r * 0.6)
        pen.polygon(
            [(x + dx * r, y + dy * r), (back[0] + dy * r, back[1] + dx * r), (back[0] - dy * r, back[1] - dx * r)], PALE
        )

    return smooth(20, 20, FELT, paint)


@cache
def badge(seat: int, paper: Colour, fill: Colour = IVORY, size: int = 36) -> Picture:
    """A seat's number, which names a player even when the font cannot."""

    def paint(pen: ImageDraw, w: int, h: int) -> None:
        pen.ellipse((0, 0, w - 1, h - 1), fill)
        pen.text((w / 2, h / 2), str(seat + 1), BLACK, font(round(w * 0.78)), anchor="mm")

    return smooth(size, size, paper, paint)


@cache
def die(pips: int, size: int, paper: Colour) -> Picture:
    def paint(pen: ImageDraw, w: int, h: int) -> None:
        pen.rounded_rectangle((0, 0, w - 1, h - 1), w * 0.2, IVORY)
        spots = [(0, 0)] * (pips % 2) + [(-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)][: pips // 2 * 2]
        for dx, dy in spots:
            _disc(pen, w / 2 + dx * w * 0.25, h / 2 + dy * h * 0.25, w * 0.1, BLACK)

    return smooth(size, size, paper, paint)
