"""Numbers, dates and names as spreadsheets hold them. What could mean two things is refused, with its place."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from babel.dates import get_month_names

from bot.text import words
from bot.text.i18n import LANGUAGES, N_
from bot.text.parsing.options import plain
from bot.text.user_error import UserError

Cell = str | float | bool
Rows = Sequence[Sequence[Cell]]

MOST_POINTS, LONGEST_NAME = 1_000_000, 32
_NUMERIC_DATE = re.compile(r"(\d{1,4}) ?([./年-]) ?(\d{1,2}) ?[./月-] ?(\d{1,4})(?:日|\.)?(?:[ T,]+\d{1,2}[:.]\d\d.*)?")


class Spot(NamedTuple):
    """A cell, with where it is. Rows and columns count from 0."""

    row: int
    column: int
    value: Cell

    @property
    def text(self) -> str:
        value = int(self.value) if isinstance(self.value, float) and self.value.is_integer() else self.value
        return unicodedata.normalize("NFKC", str(value)[:200]).strip()

    def fault(self, message: str) -> UserError:
        """`message` has a {row}, a {column} and a {text}."""
        letters, number = "", self.column + 1
        while number:
            number, rest = divmod(number - 1, 26)
            letters = chr(ord("A") + rest) + letters
        return UserError(message, row=self.row + 1, column=letters, text=words.escape(self.text, 40))


def is_number(spot: Spot) -> bool:
    return bool(re.fullmatch(r"[-+−–(]? ?\d[\d.,' ]*\)?", spot.text))


def number(spot: Spot) -> int:
    text = re.sub(r"^\((.*)\)$", r"-\1", re.sub(r"['\s]", "", spot.text)).replace("−", "-").replace("–", "-")
    if isinstance(spot.value, str) and re.fullmatch(r"[-+]?\d{1,3}[.,]\d{3}", text):
        raise spot.fault(
            N_("Row {row}, column {column}: “{text}” could be thousands or a fraction. Write it without the mark.")
        )
    found = re.fullmatch(r"([-+]?(?:\d{1,9}|\d{1,3}(?:[.,]\d{3}){1,2}(?=[.,]0{1,2}$)))(?:[.,]0{1,2})?", text)
    if not found or abs(value := int(re.sub("[.,]", "", found[1]))) > MOST_POINTS:
        raise spot.fault(N_("Row {row}, column {column}: “{text}” is not a whole number of up to a million."))
    return value


def name(spot: Spot) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    found = words.one_line(
        re.sub(r"^'(?=[=+@-])", "", str(spot.value)[:200] if isinstance(spot.value, str) else spot.text)
    )
    if not found or len(found) > LONGEST_NAME + 5:
        raise spot.fault(N_("Row {row}, column {column}: “{text}” is not a name of up to 32 characters."))
    return found


@cache
def _months() -> dict[str, int]:
    return {
        plain(word).rstrip("."): month
        for language in LANGUAGES
        for width in ("abbreviated", "wide")
        for month, word in get_month_names(width, locale=language).items()
    }


def _date(spot: Spot, is_day_first: bool | None) -> date:
    text = spot.text
    if found := _NUMERIC_DATE.fullmatch(text):
        first, second, last = int(found[1]), int(found[3]), int(found[4])
        if len(found[1]) == 4:
            return date(first, second, last)
        if found[2] != "." and is_day_first is None and first != second:
            raise spot.fault(
                N_(
                    "Row {row}, column {column}: “{text}” could be day first or month first. "
                    "Write dates like 31.12.2026."
                )
            )
        day, month = (first, second) if found[2] == "." or is_day_first else (second, first)
        return date(last + 2000 * (len(found[4]) == 2), month, day)
    parts = re.findall(r"\d+|[^\W\d]+", text)
    (month,) = {_months()[word] for word in map(plain, parts) if word in _months()}
    day, year = [part for part in parts if part.isdecimal()][:2]
    return date(int(year) + 2000 * (len(year) == 2), month, int(day))


def dates(spots: Sequence[Spot], today: date) -> list[date]:
    """A whole column's, since one 25/3 settles what 4/3 means."""
    split = [found for spot in spots if (found := _NUMERIC_DATE.fullmatch(spot.text)) and len(found[1]) < 4]
    day_first, month_first = (any(int(found[part]) > 12 for found in split) for part in (1, 3))
    read = []
    for spot in spots:
        try:
            read.append(_date(spot, day_first if day_first != month_first else None))
        except (ValueError, OverflowError):
            read.append(date.min)
        if not date(1971, 1, 1) <= read[-1] <= today:
            raise spot.fault(N_("Row {row}, column {column}: “{text}” is not a date in the past."))
    return read
