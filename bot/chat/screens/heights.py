"""About how tall the parts of a message are on a phone, so that a screen can leave out what has no room."""

from collections.abc import Sequence

from bot.chat.screens.screen import Row
from bot.text.signs import break_between_groups
from bot.text.widths import LINE, SMALL, lines_taken, style_of, width
from bot.text.words import SIGN

HEADER = 84
"""The bot's name, "Only you can see this", and the command that the message answers."""
_LINE, _SMALL_LINE, _BUTTONS, _MENU = 22.5, 18, 40, 46
_PADDING, _GAP, _LABEL_SCALE = 28, 8, 0.9


def text_height(text: str | None) -> float:
    return sum(
        lines_taken(line) * (_SMALL_LINE if style_of(line) == SMALL and not SIGN.search(line) else _LINE)
        for line in break_between_groups(text or "").splitlines()
    )


def wraps(row: Row) -> bool:
    labels = (control.get("label", "") + control.get("emoji", {}).get("name", "") for control in row)
    return sum(width(label) * _LABEL_SCALE + _PADDING + _GAP for label in labels) - _GAP > LINE


def rows_height(rows: Sequence[Row]) -> float:
    return sum(_MENU if "options" in row[0] else _BUTTONS * (1 + wraps(row)) - 2 for row in rows if row)
