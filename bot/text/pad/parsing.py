"""Reading who plays, and the figures of a hand, as people type them."""

import re
import unicodedata
from typing import NamedTuple

from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from okey.pad.entry import MOST_LEFT, Figures

_LONGEST_NAME = 32
_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_COMMAS = ",;、，"
_AND = "&+＆"
_DASHES = str.maketrans("−–—ー", "----")
_SHOWED = re.compile(r"\bg(?:osterge)?\b|(?<=\d)g\b")
_TYPED = re.compile(r"(?:=\s*|(?=-))([-+]?)\s*([0-9]{1,4})")
_COUNTED = re.compile(r"([0-9]{1,3})?\s*(p|c|cift|pa[a-z]{1,4})?\s*((?:\+\s*[0-9]{1,3}\s*){0,9})")
"""A sum, a mark for pairs, and penalties."""


class Company(NamedTuple):
    people: list[int | str]
    """By seat: a Discord id or a name."""
    has_pairs: bool


def _person(word: str) -> int | str:
    if mention := _MENTION.fullmatch(word):
        return int(mention[1])
    name = words.as_cut(word)
    if len(name) > _LONGEST_NAME or not any(map(str.isalnum, name)):
        raise UserError(
            N_("“{typed}” is not a name. Pick a member from Discord's list after @, or type up to 32 letters."),
            typed=words.escape(word, 40),
        )
    return name


def _people(text: str, by_spaces: bool) -> list[int | str]:
    parted = _MENTION.sub(r",\g<0>,", text)
    parts = (part.strip() for part in re.split(f"[{_COMMAS}{_AND}]" + r"|\s" * by_spaces, parted))
    return [_person(part) for part in parts if part]


def read_company(text: str) -> Company:
    """Without a comma, a space parts two names. In “A & B, C & D” the pairs are seated opposite."""
    people = _people(text, by_spaces=not set(text) & set(_COMMAS))
    groups = re.split(f"[{_COMMAS}]", text.strip(f" {_COMMAS}"))
    if len(people) == 4 and [sum(map(group.count, _AND)) for group in groups] in ([1, 1], [2]):
        return Company([people[seat] for seat in (0, 2, 1, 3)], has_pairs=True)
    return Company(people, has_pairs=False)


def _plain(text: str) -> str:
    return words.fold(text.translate(_DASHES)).strip()


def _typed(found: re.Match[str]) -> int:
    return int(found[1] + found[2])


def read_figures(text: str, name: str) -> tuple[Figures, bool]:
    """One player's, and whether they showed the indicator's twin."""
    plain, shows = _SHOWED.subn("", _plain(text))
    if found := _TYPED.fullmatch(plain := plain.strip()):
        return Figures(typed=_typed(found)), bool(shows)
    if (found := _COUNTED.fullmatch(plain)) and int(found[1] or 0) <= MOST_LEFT:
        penalties = sum(map(int, re.findall("[0-9]+", found[3])))
        return Figures(left=int(found[1]) if found[1] else None, pairs=bool(found[2]), penalties=penalties), bool(shows)
    raise UserError(
        N_("I cannot read “{typed}” for {name}. Type a left-over sum such as 35, or your own score such as =250."),
        typed=words.escape(text, 40),
        name=words.escape(name),
    )


def write_figures(figures: Figures, has_shown: bool) -> str:
    """As `read_figures` reads them."""
    counted = ("" if figures.left is None else str(figures.left)) + "p" * figures.pairs
    parts = [counted, f"+{figures.penalties}" if figures.penalties else ""]
    return " ".join(filter(None, [*(parts if figures.typed is None else [f"={figures.typed}"]), "g" * has_shown]))


def read_own_points(text: str, count: int) -> list[int | None]:
    """A figure for each of `count` sides, or nothing at all. `?` keeps the rules' figure."""
    parts = re.split(r"[\s,;]+", unicodedata.normalize("NFKC", text.translate(_DASHES)).strip())
    if parts == [""]:
        return [None] * count
    if len(parts) != count or not all(re.fullmatch(r"\?|[-+]?[0-9]{1,4}", part) for part in parts):
        raise UserError(
            N_("Your own points need {count} figures with spaces between them, such as {example}."),
            count=count,
            example=own_points_example(count),
        )
    return [None if part == "?" else int(part) for part in parts]


def own_points_example(count: int) -> str:
    return " ".join(["0", *["-3"] * (count - 1)])
