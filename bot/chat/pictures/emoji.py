"""The tiles as emoji. Discord shows one 22 pixels high, so a number takes all the room that it can."""

import io

from PIL import Image, ImageDraw

from bot.chat.pictures.canvas import BLACK, EDGE, GOLD, GREY, INKS, IVORY
from bot.chat.pictures.fonts import font
from bot.chat.pictures.sprites import _clover, _shape, _star
from bot.text.signs import FALSE_JOKER_FACE, OKEY_FACE, PLAIN_FACES

SIZE = 128
_SMOOTHING = 3


def draw_face(name: str) -> bytes:
    """A PNG. Its rim shows on a light theme, and its shape tells the colour to those who cannot see it."""
    side = SIZE * _SMOOTHING
    large = Image.new("RGBA", (side, side), (*GREY, 0))
    pen, middle = ImageDraw.Draw(large), side / 2
    paper = GOLD if name == OKEY_FACE else IVORY
    pen.rounded_rectangle((side * 0.05, 0, side * 0.95, side - 1), side * 0.14, GREY)
    pen.rounded_rectangle((side * 0.07, side * 0.02, side * 0.93, side * 0.98), side * 0.12, EDGE)
    pen.rounded_rectangle((side * 0.07, side * 0.02, side * 0.93, side * 0.95), side * 0.12, paper)
    if name == OKEY_FACE:
        _star(pen, middle, side * 0.52, side * 0.4, BLACK)
    elif name == FALSE_JOKER_FACE:
        _clover(pen, middle, side * 0.49, side * 0.37)
    else:
        face = PLAIN_FACES[name]
        digits = font(round(side * (0.78 if face.number < 10 else 0.74)))
        pen.text((middle, side * 0.59), str(face.number), INKS[face.colour], digits, anchor="ms")
        _shape(pen, face.colour, middle, side * 0.775, side * 0.14)
    buffer = io.BytesIO()
    large.reduce(_SMOOTHING).save(buffer, "PNG")
    return buffer.getvalue()
