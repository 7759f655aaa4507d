"""Drawing in one shared palette.

Smooth shapes and text are drawn once in full colour, reduced to the palette and cached. A picture is then
only pasted together, at one byte a pixel, which is also what makes it quick to compress.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations

from PIL import Image, ImageDraw

from bot.chat.pictures.fonts import font, runs
from bot.chat.pictures.png import DEFLATER, Band, band, stacked

Colour = tuple[int, int, int]
Picture = Image.Image

WIDTH = 720

FELT: Colour = (24, 100, 68)
DEEP: Colour = (12, 60, 42)
WOOD: Colour = (150, 98, 52)
LEDGE: Colour = (96, 58, 28)
IVORY: Colour = (252, 246, 228)
EDGE: Colour = (206, 194, 164)
WHITE: Colour = (255, 255, 255)
PALE: Colour = (176, 212, 192)
GOLD: Colour = (255, 204, 64)
MINT: Colour = (120, 240, 170)
CORAL: Colour = (255, 150, 136)
GREY: Colour = (112, 108, 100)
LEAF: Colour = (30, 140, 70)
INKS: tuple[Colour, ...] = ((204, 28, 36), (212, 140, 0), (20, 92, 204), (24, 24, 28))
"""By a tile's colour. The yellow is dark enough to read on ivory."""
BLACK = INKS[3]
SKY: Colour = (130, 200, 255)


def _palette() -> Picture:
    blends = [(paper, ink) for paper in (IVORY, GOLD) for ink in (*INKS, GREY, LEAF)]
    blends += [(paper, ink) for paper in (FELT, DEEP) for ink in (WHITE, PALE, GOLD, MINT, CORAL, IVORY, EDGE)]
    blends += [(WOOD, ink) for ink in (IVORY, EDGE, GOLD, MINT, LEDGE)]
    blends += [*combinations((IVORY, EDGE, GOLD), 2), (FELT, DEEP), (DEEP, SKY)]
    colours = {
        tuple(a + (b - a) * step // 6 for a, b in zip(paper, ink, strict=True)): None
        for paper, ink in blends
        for step in range(7)
    }
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette


_PALETTE = _palette()
_PALETTE_BYTES = bytes(_PALETTE.getpalette() or ())


def _reduce(picture: Picture) -> Picture:
    """Without its own copy of the palette, which is larger than most parts are."""
    reduced = picture.quantize(palette=_PALETTE, dither=Image.Dither.NONE)
    return Image.frombytes("P", reduced.size, reduced.tobytes())


@cache
def index(colour: Colour) -> int:
    return _reduce(Image.new("RGB", (1, 1), colour)).tobytes()[0]


def blank(height: int, paper: Colour = FELT, width: int = WIDTH) -> Picture:
    return Image.new("P", (width, height), index(paper))


def to_band(part: Picture) -> Band:
    if part.width != WIDTH:
        put(whole := blank(part.height), part, 0, 0)
        return band(whole)
    return band(part)


def to_png(*parts: Picture | Band) -> bytes:
    """Some full-width parts, one above the other."""
    return stacked([part if isinstance(part, Band) else to_band(part) for part in parts], WIDTH, _PALETTE_BYTES)


def put(picture: Picture, part: Picture, x: int, y: int) -> None:
    """What `Image.paste` ends by calling. Its checks take longer than copying a tile, and a table has 40 parts."""
    pixels = part.im
    width, height = pixels.size
    picture.im.paste(pixels, (x, y, x + width, y + height))


def centre(picture: Picture, part: Picture, x: float, y: float) -> None:
    width, height = part.size
    put(picture, part, round(x - width / 2), round(y - height / 2))


def smooth(width: int, height: int, paper: Colour, paint: Callable[[ImageDraw.ImageDraw, int, int], None]) -> Picture:
    """Paint at three times the size and shrink, for smooth edges. `paint` gets the larger size."""
    large = Image.new("RGB", (3 * width, 3 * height), paper)
    paint(ImageDraw.Draw(large), 3 * width, 3 * height)
    return _reduce(large.reduce(3))


@cache
def panel(width: int, height: int, fill: Colour, paper: Colour = FELT) -> Picture:
    return smooth(width, height, paper, lambda pen, w, h: pen.rounded_rectangle((0, 0, w - 1, h - 1), 42, fill))


def drawable(words: str) -> str:
    """The words without ornaments that the fonts lack, or nothing if they lack a letter. Never boxes."""
    return "".join(run.letters for run in runs(words)).strip()


def _length(words: str, size: int) -> float:
    return sum(run.font(size).getlength(run.letters) for run in runs(words))


@lru_cache(maxsize=12_000)
def _lettering(words: str, size: int, room: int) -> tuple[tuple[int, int], bytes]:
    """Its size, and how much ink each pixel has, compressed.

    It serves every colour, so a name is drawn once, on turn or not.
    """
    shown = drawable(words)
    height = round(size * 1.25)
    while (length := _length(shown, size)) > room and size > 0.68 * height:
        size -= 1
    while length > room:
        shown = shown[:-2] + "…"
        length = _length(shown, size)
    picture = Image.new("L", (int(length) + 2, height))
    ascent, descent = font(size).getmetrics()
    x, baseline = 1.0, height * 0.52 + (ascent - descent) // 2
    for run in runs(shown):
        ImageDraw.Draw(picture).text((x, baseline), run.letters, 255, run.font(size), anchor="ls")
        x += run.font(size).getlength(run.letters)
    return picture.size, DEFLATER.compress(picture.tobytes(), 1)


@cache
def _shades(ink: Colour, paper: Colour) -> bytes:
    """The palette's index for each amount of ink."""
    ramp = Image.new("RGB", (256, 1), paper)
    ramp.paste(ink, mask=Image.frombytes("L", ramp.size, bytes(range(256))))
    return _reduce(ramp).tobytes()


@lru_cache(maxsize=640)
def text(words: str, size: int, ink: Colour = WHITE, paper: Colour = FELT, room: int = WIDTH) -> Picture:
    box, lettering = _lettering(words, size, room)
    return Image.frombytes("P", box, DEFLATER.decompress(lettering).translate(_shades(ink, paper)))
