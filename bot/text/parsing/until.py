"""Reading until when someone is free."""

import re
from collections.abc import Sequence

from bot.text.parsing.times import read_time
from bot.text.words import fold

_UNTIL = re.compile(
    r"^(?:until|till?|for|bis(?: zum?| um)?|fur|tot|voor|jusqu['’](?:a|au)|pendant|pour) "
    r"|(?:(?:['’]|(?<=\d))y?[ae]|(?<=yarisi)na)? (?:kadar|dek)$| (?:boyunca|lang)$|まて$"
)
"""Folding takes the accents off, and the voicing marks: まで is まて."""


def read_until(text: str, now: float, zone: str, languages: Sequence[str]) -> float:
    """As `read_time`, with or without the word for "until" or "for"."""
    return read_time(_UNTIL.sub("", " ".join(fold(text).split())), now, zone, languages)
