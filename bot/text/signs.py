"""Finding the signs in a finished message, to hold them together on a line and to show them as emoji."""

import re
import sys
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.text.widths import LINE, style_of, width
from bot.text.words import CLOVER, JOINER, NBSP, SHAPES, SIGN, STAR, face_sign
from okey.tiles import FACES

EmojiIds = Mapping[str, int]
"""The application emoji that exist, by name."""

OKEY_FACE, FALSE_JOKER_FACE = "okey", "false_joker"
PLAIN_FACES = {f"{face.colour.name.lower()}_{face.number}": face for face in FACES}
FACE_NAMES = (OKEY_FACE, FALSE_JOKER_FACE, *PLAIN_FACES)
"""A screen reader says them, and `Reader` reads them."""

_NAMES = {face_sign(face): name for name, face in PLAIN_FACES.items()}
_TILE = re.compile(rf"{STAR}\((?:{SIGN.pattern})(?:/(?:{SIGN.pattern}))*\)|{SIGN.pattern}")
"""An okey on the table is followed by what it stands for."""
_AS_IT_IS = rf"\\.|```.*?```|``.+?``|`[^`]+`|{JOINER}(?:{SIGN.pattern})"
"""What is escaped, code, and a sign that `escape` found in a user's text."""
_ROW = re.compile(rf"{_AS_IT_IS}|(?P<row>(?:{_TILE.pattern})(?:[ {NBSP}]?(?:{_TILE.pattern}))*)", re.DOTALL)
_SHAPE = re.compile("|".join((CLOVER, *SHAPES)))
_FITS_ANY_LINE = 5
_LEAD = re.compile(r"(`\d+` |\()$")
"""What stays before a group: its number on the table, or a bracket."""
_LISTED, _LISTED_LINE = re.compile(r"\d+\. "), 248
"""A numbered item is indented. Its groups are kept whole even on a phone of 360 pixels."""
_COMPUTER = re.compile(r"🤖(?=\w)")
_AROUND_SIGNS = re.compile(f"({SIGN.pattern})")
_CODE = re.compile(r"\\.|`[^`]+`")
_STARTS = "".join(sign[0] for sign in (*SHAPES, STAR, CLOVER))
_MARK, _NEIGHBOURS = re.compile(f"[{_STARTS}🤖]"), re.compile(rf"[{_STARTS}].{{0,4}}[{_STARTS}]")
"""Quick to look for, and a line without them needs no work."""
_LINES_KEPT = 4096


def face_for(sign: str) -> str:
    return OKEY_FACE if sign == STAR else FALSE_JOKER_FACE if sign.startswith(CLOVER) else _NAMES[sign]


def _is_run(tiles: list[str]) -> bool:
    plain = (_NAMES.get(tile.removeprefix(CLOVER)) for tile in tiles)
    faces = [(at, PLAIN_FACES[name]) for at, name in enumerate(plain) if name]
    return any(len({(face.colour, (face.number - step * at) % 13) for at, face in faces}) == 1 for step in (1, -1))


def _is_group(tiles: list[str]) -> bool:
    """More than a few tiles are a group only if they are a run, and a mere list may wrap."""
    return len(tiles) <= _FITS_ANY_LINE or _is_run(tiles)


def _row(row: str) -> list[str]:
    """Tiles side by side: text and signs by turns, with text at both ends."""
    tiles, gaps = _TILE.findall(row), _TILE.split(row)[1:]
    is_group = _is_group(tiles)
    parts = []
    for at, (tile, gap) in enumerate(zip(tiles, gaps, strict=True), 1):
        parts.append(tile.replace("(", f"{JOINER}(").replace("/", f"/{JOINER}"))
        parts.append((NBSP if gap else JOINER) if is_group and at < len(tiles) else gap)
    return _AROUND_SIGNS.split("".join(parts))


def _paragraphs(text: str) -> list[str]:
    """Its lines, unless code may run over several. Most come again in the next message, so what they need is kept."""
    lines = text.split("\n")
    return [text] if "`" in text and ("``" in text or any("`" in _CODE.sub("", line) for line in lines)) else lines


@lru_cache(maxsize=_LINES_KEPT)
def _broken(text: str) -> str:
    done, at = "", 0
    room = _LISTED_LINE if _LISTED.match(text) else LINE
    for found in _ROW.finditer(text):
        tiles = _TILE.findall(found["row"] or "")
        if len(tiles) < 2 or not _is_group(tiles):
            continue
        done, group, at = done + text[at : found.start()], found[0], found.end()
        if lead := _LEAD.search(done):
            done, group = done[: lead.start()], lead[0] + group
        line = done.rpartition("\n")[2]
        style = style_of(line)
        before = line.removeprefix(style)
        is_in_bold = before.count("**") % 2
        if width(before + group, style) > room and before.strip("- ") and not (style and is_in_bold):
            done = f"{done.rstrip(' │')}\n{style}"
        done += group
    return done + text[at:]


def break_between_groups(text: str) -> str:
    """Begin a line with each group that would cross a phone's edge. No joiner holds emoji together: they are images."""
    return "\n".join([_broken(part) if _NEIGHBOURS.search(part) else part for part in _paragraphs(text)])


def _set(text: str) -> list[str]:
    """Text and signs by turns, with text at both ends."""
    text, parts, at = _COMPUTER.sub(rf"\g<0>{JOINER}", text), [""], 0
    for found in _ROW.finditer(text):
        if row := found["row"]:
            first, *rest = _row(row) if row not in _NAMES else ("", row, "")
            parts[-1] += text[at : found.start()] + first
            parts += rest
            at = found.end()
    parts[-1] += text[at:]
    return parts


class _Paragraph(NamedTuple):
    template: str
    """With `%s` for each sign."""
    signs: list[str]
    faces: list[str]


@lru_cache(maxsize=_LINES_KEPT)
def _prepared(text: str, breaks: bool) -> _Paragraph:
    parts = _set(break_between_groups(text) if breaks else text)
    template = "%s".join([part.replace("%", "%%") for part in parts[::2]])
    signs = [sys.intern(sign) for sign in parts[1::2]]
    return _Paragraph(template, signs, [face_for(sign) for sign in signs])


@lru_cache(maxsize=1024)
def _shown(sign: str, id: int | None) -> str:
    if id is not None:
        return f"<:{face_for(sign)}:{id}>"
    return sign if sign == CLOVER else _SHAPE.sub(rf"\g<0>{JOINER}", sign)


def typeset(text: str, ids: EmojiIds) -> str:
    """With emoji for the signs, and no place to break a line in a tile, a group or a computer's name."""
    shown = []
    for paragraph in _paragraphs(text):
        if _MARK.search(paragraph):
            template, signs, faces = _prepared(paragraph, bool(ids))
            paragraph = template % tuple(map(_shown, signs, map(ids.get, faces)))
        shown.append(paragraph)
    return "\n".join(shown)
