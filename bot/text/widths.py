"""About how wide a message's text is on a phone of 390 pixels, with tiles as emoji. Discord does not tell us."""

import re
import unicodedata
from functools import lru_cache

from bot.text.words import SIGN

LINE = 302
"""What the avatar and the margins leave."""
SMALL, HEADING = "-# ", "### "
_SCALES = {SMALL: 0.83, HEADING: 1.25}
_FACE = "\ufffc"
_TIME = re.compile(r"<t:\d+:R>")
_WORD = re.compile(r"[\u3000-\u9fff\uff00-\uffef]| +|[^ \u3000-\u9fff\uff00-\uffef]+")
"""Japanese can break after any character."""


def style_of(line: str) -> str:
    return SMALL if line.startswith(SMALL) else HEADING if line.startswith(HEADING) else ""


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf") or character in "*\\":
        return 0
    if character in " \u00a0.,:;!'()ijlıI·`":
        return 4.4
    if unicodedata.category(character) == "So" and character != "│":
        return 20
    if unicodedata.east_asian_width(character) in "WF":
        return 16
    return 14 if character in "mwMW│…" else 6.4 if character in "frt" else 9.4


@lru_cache(maxsize=8192)
def width(text: str, style: str = "") -> float:
    """An emoji is as wide in small text as in plain."""
    scale, shown = _SCALES.get(style, 1), SIGN.sub(_FACE, text)
    return sum(20 * max(scale, 1) if character == _FACE else _advance(character) * scale for character in shown)


def lines_taken(line: str) -> int:
    return _lines_taken(_TIME.sub("in 60 seconds", line))


@lru_cache(maxsize=256)
def _lines_taken(line: str) -> int:
    style, taken, used, is_bold = style_of(line), 1, 0.0, False
    for word in _WORD.findall(line.removeprefix(style)):
        wide = width(word, style) * (1.07 if is_bold or "**" in word else 1)
        is_bold ^= word.count("**") % 2 == 1
        if used + wide > LINE and word.strip():
            taken, used = taken + 1, 0
        used += wide
    return taken
