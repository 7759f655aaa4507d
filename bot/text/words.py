"""How tiles, names, points and times are written in a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.text.i18n import N_, Translator
from okey.tiles import FALSE_JOKER, Tile, Tiles

SHAPES = ("❤️", "🟡", "🔷", "🔳")
"""By colour. Each has a shape of its own, here and in the pictures. Black has a rim, to show in a dark theme."""
NBSP, JOINER = "\u00a0", "\u2060"
STAR, CLOVER = "⭐", "🍀"
SEAT_MARKS = "①②③④"
SIGN = re.compile(rf"{CLOVER}?(?:{'|'.join(SHAPES)})(?:1[0-3]|[1-9])(?!\d)|{STAR}|{CLOVER}")

_COLOURED = (N_("red {number}"), N_("yellow {number}"), N_("blue {number}"), N_("black {number}"))
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#@]|:(?=\S)|^[-+]|(?<=\d)\.(?= |$)|(?<=\w)/(?=\w)")
_LINK_OR_MENTION = re.compile(r"://|\w\.[^\W\d]{2,}|@\S|<[#@:/]")
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
_JOINERS = "\u200c\u200d"
"""Persian words and composed emoji need them."""
_MOST_ACCENTS = 3
_CUSTOM_EMOJI = re.compile(r"<(:\w+:)\d+>")
_NAMES_KEPT = 16_384
"""Every screen cleans its players' names several times over. This is enough for 4,000 tables."""


@cache
def face_sign(face: Tile) -> str:
    return f"{SHAPES[face.colour]}{face.number}"


@cache
def sign(tile: Tile, okey: Tile) -> str:
    """A tile in a few characters."""
    if tile == okey:
        return STAR
    return f"{CLOVER}{face_sign(okey)}" if tile == FALSE_JOKER else face_sign(tile)


def signs(tiles: Iterable[Tile], okey: Tile) -> str:
    return " ".join([sign(tile, okey) for tile in tiles])


def grouped(groups: Iterable[Tiles], okey: Tile) -> str:
    return "  │  ".join(signs(group, okey) for group in groups if group)


@cache
def face_name(t: Translator, face: Tile) -> str:
    return t(_COLOURED[face.colour], number=face.number)


@lru_cache(maxsize=8192)
def name(t: Translator, tile: Tile, okey: Tile) -> str:
    """A tile in words."""
    if tile == okey:
        return t("okey (wild)")
    return t("false joker ({face})", face=face_name(t, okey)) if tile == FALSE_JOKER else face_name(t, tile)


def names(t: Translator, tiles: Iterable[Tile], okey: Tile) -> str:
    return ", ".join(name(t, tile, okey) for tile in tiles)


def emoji(tile: Tile, okey: Tile) -> str:
    return STAR if tile == okey else CLOVER if tile == FALSE_JOKER else SHAPES[tile.colour]


def label(t: Translator, tile: Tile, okey: Tile) -> str:
    """A tile in words, with its shape."""
    return f"{emoji(tile, okey)} {name(t, tile, okey)}"


@lru_cache(maxsize=_NAMES_KEPT)
def one_line(text: str) -> str:
    """Without line breaks, blanks that pass for letters, marks that turn the text after them, or towers of accents."""
    kept, accents = [], 0
    for character in " ".join(text.translate(_BLANKS).split()):
        category = unicodedata.category(character)
        accents = accents + 1 if category in ("Mn", "Me") else 0
        if accents <= _MOST_ACCENTS and (character in _JOINERS or category not in ("Cc", "Cf", "Cs")):
            kept.append(character)
    line = "".join(kept).strip()
    return (
        line
        if any(unicodedata.category(character)[0] in "LNPSC" and character not in _JOINERS for character in line)
        else ""
    )


def as_cut(word: str) -> str:
    """The bot posts a cut, and Discord's AutoMod does not look at bots. So a link or a mention is no cut: it is ""."""
    line = one_line(word)
    return "" if _LINK_OR_MENTION.search(unicodedata.normalize("NFKC", line)) else line


def isolated(text: str) -> str:
    """Text that runs from right to left, fenced in so that it does not pull its neighbours to its other side."""
    turns = not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\u2068{text}\u2069" if turns else text


@lru_cache(maxsize=_NAMES_KEPT)
def escape(text: str, most: int = 100) -> str:
    """A user's text, so that Discord shows it is. A joiner goes before what would be taken for a tile."""
    return isolated(SIGN.sub(rf"{JOINER}\g<0>", _MARKDOWN.sub(r"\\\g<0>", clip(one_line(text), most))))


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def place(number: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(number, f"`{number}`")


def and_more(t: Translator, left_out: int) -> str:
    """Ends a list that was cut short. Nothing, if it was not."""
    return t.plural("… and {n} more", "… and {n} more", left_out) if left_out > 0 else ""


def relative(time: float) -> str:
    return f"<t:{round(time)}:R>"


def small(text: str) -> str:
    return f"-# {text}"


def fold(text: str) -> str:
    """Text without case, accents or width, so that KIRMIZI, kırmızı and kirmizi are one word.

    An emoji that was copied from a message is left as its name.
    """
    decomposed = unicodedata.normalize("NFKD", _CUSTOM_EMOJI.sub(r"\1", text)).replace("ı", "i").casefold()
    return "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
