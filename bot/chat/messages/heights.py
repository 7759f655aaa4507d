"""About how tall the parts of a message are on a phone, so that a screen can leave out what has no room.

Discord reports no sizes. These are for a phone 390 px wide, and were measured in the demo in Chromium.
"""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.messages.screen import Row
from bot.text.signs import break_between_groups
from bot.text.widths import LINE, SMALL, lines_taken, width
from bot.text.words import SIGN

HEADER = 84
"""The bot's name, "Only you can see this", and the command that the message answers."""
_LINE, _SMALL_LINE, _BUTTONS, _MENU = 22.5, 18, 40, 46
_PADDING, _GAP, _LABEL_SCALE = 28, 8, 0.9


@lru_cache(maxsize=4096)
def _line_height(line: str) -> float:
    return lines_taken(line) * (_SMALL_LINE if line.startswith(SMALL) and not SIGN.search(line) else _LINE)


@lru_cache(maxsize=2048)
def text_height(text: str | None) -> float:
    return sum(map(_line_height, break_between_groups(text).splitlines())) if text else 0


def wraps(row: Row) -> bool:
    wide = 0.0
    for control in row:
        label = control.get("label", "")
        wide += width(label + control["emoji"].get("name", "") if "emoji" in control else label)
    return wide * _LABEL_SCALE + len(row) * (_PADDING + _GAP) - _GAP > LINE


def rows_height(rows: Sequence[Row]) -> float:
    return sum(_MENU if "options" in row[0] else _BUTTONS * (1 + wraps(row)) - 2 for row in rows if row)
