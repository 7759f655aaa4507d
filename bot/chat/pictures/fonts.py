"""Which font draws which letters.

Source Sans has Latin, Greek and Cyrillic. Noto Sans CJK has Japanese, Chinese and Korean. Other scripts use the
system's fonts, where it has them. No font is looked for or opened until a letter needs it.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont, features

_MAIN = str(Path(font_source_sans_pro.font_directory) / "SourceSansPro-Bold.ttf")
_GENERAL = ("DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf")
_SHAPED = (range(0x0590, 0x10A0), range(0x1700, 0x1C50), range(0xA800, 0xAB00))
"""Scripts whose letters join, stack or change places. Without Raqm they would come out misspelt."""
_OTHER_SCALE = 0.9
"""The other fonts run larger than Source Sans."""


class Run(NamedTuple):
    letters: str
    path: str

    def font(self, size: int) -> ImageFont.FreeTypeFont:
        return font(size) if self.path == _MAIN else _other(self.path, round(size * _OTHER_SCALE))


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_MAIN, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8)
def _other(path: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


@cache
def _installed(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name).path)
    except OSError:
        return None


def _paths(letter: str) -> Iterator[str]:
    yield _MAIN
    if unicodedata.east_asian_width(letter) == "W":
        yield str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf")
    elif features.check("raqm") or not any(ord(letter) in block for block in _SHAPED):
        script = unicodedata.name(letter, "").partition(" ")[0].title()
        yield from filter(None, map(_installed, (*_GENERAL, f"NotoSans{script}-Bold.ttf")))


@lru_cache(maxsize=4)
def _probe(path: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 16, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has(path: str, character: str) -> bool:
    def shape(text: str) -> bytes:
        sample = Image.new("L", (24, 24))
        ImageDraw.Draw(sample).text((0, 0), text, 255, _probe(path))
        return sample.tobytes()

    return character == " " or shape(character) != shape("\U0010ffff")


@lru_cache(maxsize=16_384)
def runs(words: str) -> tuple[Run, ...]:
    """The words, split by font. Ornaments that those fonts lack are left out. Nothing, if a letter has no font."""
    plain = "…".join(unicodedata.normalize("NFKC", part) for part in words.split("…"))
    homes = {
        letter: next((path for path in _paths(letter) if _has(path, letter)), "")
        for letter in plain
        if letter.isalpha()
    }
    if not all(homes.values()):
        return ()
    paths = list(dict.fromkeys([_MAIN, *homes.values()]))
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in homes):
        # Raqm can put the directions in order only within one run.
        paths = [path for path in paths if all(_has(path, letter) for letter in homes)][:1]
    placed: list[Run] = []
    for character in plain:
        is_mark = unicodedata.category(character)[0] == "M"
        tried = [run.path for run in placed[-1:]] if is_mark else paths
        placed += [Run(character, path) for path in tried if _has(path, character)][:1]
    return tuple(
        Run("".join(run.letters for run in same), path) for path, same in groupby(placed, lambda run: run.path)
    )
