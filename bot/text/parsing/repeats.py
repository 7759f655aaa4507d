"""Reading "every friday 9pm" as a time and how it repeats."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.text.i18n import N_
from bot.text.parsing.time_words import meanings_of
from bot.text.user_error import UserError
from bot.text.words import fold
from okey.tournament.state import Repeat

_EVERY = r"(?:every|each|her|jede[nr]?|immer|elke|iedere|chaque|tous les|toutes les)"
_PERIODS: dict[Repeat, re.Pattern[str]] = {
    "weekly": re.compile(
        rf"\b(?:{_EVERY} (?:week|hafta|woche|semaines?)|weekly|haftalik|wochentlich|wekelijks)\b|毎週"
    ),
    "monthly": re.compile(rf"\b(?:{_EVERY} (?:month|ay|monat|maand|mois)|monthly|aylik|monatlich|maandelijks)\b|毎月"),
}
_WORD = re.compile(r"[^\W\d]+")
_PLURAL = re.compile(r"(?:s|lari|leri)$")
_WHICH_DAY = N_("A night repeats weekly or monthly. Name one day, as in “every friday 21:00”.")


class Repeating(NamedTuple):
    time: str
    """What is left for `read_time`."""
    repeat: Repeat | None
    names_weekday: bool


def read_repeat(text: str, languages: Sequence[str]) -> Repeating:
    """Raises UserError."""
    rest = " ".join(fold(text).split())
    found: list[Repeat] = []

    def is_weekday(word: str) -> bool:
        return any(meaning.kind == "weekday" for meaning in meanings_of(word, languages) or ())

    for repeat, pattern in _PERIODS.items():
        rest, times = pattern.subn(" ", rest)
        found += [repeat] * times
    rest, says_every = re.subn(rf"\b{_EVERY}\b", " ", rest)
    for word in _WORD.findall(rest):  # Fridays, freitags, cumaları.
        if not meanings_of(word, languages) and is_weekday(day := _PLURAL.sub("", word)):
            rest, says_every = rest.replace(word, day), 1
    names_weekday = any(map(is_weekday, _WORD.findall(rest)))
    if len(set(found)) > 1 or (says_every and not names_weekday):
        raise UserError(_WHICH_DAY)
    if says_every:
        found.append("weekly")
    return Repeating(rest.strip() if found else text, found[0] if found else None, names_weekday)
