"""Reading tiles as people type them, in Discord and on the command line."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bot.text.words import fold
from okey.errors import NotATile
from okey.tiles import FALSE_JOKER, FULL_SET, LETTERS, Colour, Tile, Tiles, tile_for, tile_of

LONGEST = 1000
"""Characters. A whole rack of emoji, copied from a message, has about 750."""

_R, _Y, _B, _K = Colour

_COLOURS = {
    _R: "red kırmızı rouge rood rode rot rote 赤 赤色 あか レッド 🔴 🟥 ❤ ♥",
    _Y: "yellow sarı jaune geel gele gelb gelbe 黄 黄色 きいろ イエロー 🟡 🟨 💛 🟠 🟧",
    _B: "blue mavi bleu bleue blauw blauwe blau blaue 青 青色 あお ブルー 🔵 🟦 💙 🔷 🔹"
    " green yeşil vert verte groen groene grün grüne gruen 緑 緑色 みどり 🟢 🟩 💚",
    _K: "black siyah kara noir noire zwart zwarte schwarz schwarze 黒 黒色 くろ ブラック ⚫ ⬛ 🖤 ♠ 🔳",
}
_WORDS = {fold(word): colour for colour, words in _COLOURS.items() for word in words.split()}
_OURS = {letter.lower(): Colour(index) for index, letter in enumerate(LETTERS)}
_INITIALS: dict[str, dict[str, tuple[Colour, ...]]] = {
    "en": {"g": (_B,)},
    "tr": {"k": (_R,), "s": (_Y, _K), "m": (_B,), "y": (_B,)},
    "de": {"g": (_Y, _B), "s": (_K,)},
    "nl": {"g": (_Y, _B), "z": (_K,)},
    "fr": {"j": (_Y,), "n": (_K,), "v": (_B,)},
}
_JOKER = re.compile(
    fold(
        r"(🍀|🃏|偽(オーケー|オケイ|ジョーカー)|(false|fake|faux|falscher|valse|sahte)[ _-]*(joker|okey)|sahte)"
        r"( *\([^)]*\))?"
    )
)
_OKEY = re.compile(fold(r"(⭐|okey|wild|オーケー|オケイ)( *\([^)]*\))?"))
_TOKEN = re.compile(r"\d+|[^\W\d_の]+|[^\s\w.,:_()\[\]\"'`-]")
_AND = ("and", "ve", "und", "en", "et", "+", "&", "・")
_NOTATION = {str(tile): tile for tile in FULL_SET}


class Unreadable(NotATile):
    """Text that names no tile, with the part of it that is to blame."""

    def __init__(self, part: str) -> None:
        self.part = part.strip()
        super().__init__(f"{self.part[:30]!r} is not a tile: write R, Y, B or K and 1 to 13, or J for a false joker")


class TooLong(Unreadable):
    def __str__(self) -> str:
        return f"the text is too long to be a rack's tiles: write at most {LONGEST} characters"


class Ambiguous(NotATile):
    """A letter that could mean two tiles on the rack."""

    def __init__(self, tiles: Tiles) -> None:
        super().__init__("a letter that could mean two tiles")
        self.tiles = tiles


@dataclass(frozen=True)
class Reader:
    """With no languages, letters are ours alone: R, Y, B, K."""

    okey: Tile | None = None
    rack: Tiles = ()
    languages: Collection[str] = ()

    def tile(self, text: str) -> Tile:
        # A choice's label, which can arrive in place of its value, names its tile twice and may carry a note.
        found = self.tiles(text.split(" — ")[0])
        if len(found) != 1 and found not in ((self.okey,) * 2, (FALSE_JOKER,) * 2):
            raise Unreadable(text)
        return found[0]

    def groups(self, text: str) -> tuple[Tiles, ...]:
        _check_length(text)
        groups = tuple(filter(None, map(self.tiles, re.split(r"[|｜│,，、;；/／\n]", text))))
        if not groups:
            raise Unreadable(text)
        return groups

    def tiles(self, text: str) -> Tiles:
        _check_length(text)
        # In "red 5 okey 5 black" the second 5 has a colour of its own, so one is lent only if it has to be.
        try:
            return tuple(self._read(text, lends=False))
        except Unreadable:
            return tuple(self._read(text, lends=True))

    def _read(self, text: str, lends: bool) -> Iterator[Tile]:
        """In "red 5 6 7" the colour carries on. If it `lends`, so it does in "R5 okey 7" and "5 6 7 red"."""
        colour = carried = ""
        waiting: list[int] = []  # Numbers that have no colour yet, and the whole tiles among them.
        for token in self._tokens(text):
            if isinstance(token, Tile):
                is_plain = token not in (self.okey, FALSE_JOKER)
                if (colour or waiting) and (is_plain or not lends):
                    raise Unreadable(_word_with(colour or str(waiting[0]), text))
                if waiting:
                    waiting.append(token)
                else:
                    yield token
                carried = "" if not lends else token.colour.name.lower() if is_plain else carried
            elif not token.isdecimal():
                if not self._colours(token):
                    raise Unreadable(_word_with(token, text))
                if colour and _WORDS.get(colour, -1) != _WORDS.get(token):
                    raise Unreadable(text)
                colour = token
            elif len(token) > 2 or not 1 <= int(token) <= 13 or (waiting and not lends):
                raise Unreadable(_word_with(token, text))
            else:
                waiting.append(int(token))
                colour = carried = colour or carried
            if colour and waiting:
                yield from (each if isinstance(each, Tile) else self._choose(colour, each) for each in waiting)
                colour, waiting = "", []
        if waiting:
            raise Unreadable(" ".join(str(each) for each in waiting if not isinstance(each, Tile)))
        # A label in French says the colour again after the number.
        if colour and _WORDS.get(colour, -1) != _WORDS.get(carried):
            raise Unreadable(_word_with(colour, text))

    def _tokens(self, text: str) -> Iterator[Tile | str]:
        """Whole tiles, colours and numbers."""
        words = (f"\0{word}" if word in _NOTATION else fold(word) for word in text.replace("\0", "").split())
        marked = _OKEY.sub(" \0okey ", _JOKER.sub(" \0joker ", re.sub(r"🍀\S+", "🍀", " ".join(words))))
        chunks = marked.split()
        for index, chunk in enumerate(chunks):
            parts = [part for part in _TOKEN.findall(chunk) if part not in _AND]
            before_number = "".join(chunks[index + 1 : index + 2]).isdecimal()
            if chunk == "\0okey":
                if self.okey is None:
                    raise Unreadable(_word_with("okey", text))
                yield self.okey
            elif chunk in ("\0J", "j") and before_number:
                yield "j"  # French: jaune.
            elif chunk in ("j", "joker") or chunk.startswith("\0"):
                yield _NOTATION.get(chunk[1:], FALSE_JOKER)
            elif len(parts) == 2 and parts[0].isdecimal() and not parts[1].isdecimal():
                yield from reversed(parts)
            else:
                yield from parts

    def _colours(self, word: str) -> list[Colour]:
        if word in _WORDS:
            return [_WORDS[word]]
        colours = [_OURS[word]] if word in _OURS else []
        colours += [colour for code in self.languages for colour in _INITIALS.get(code, {}).get(word, ())]
        if not colours and self.languages:
            colours = [colour for initials in _INITIALS.values() for colour in initials.get(word, ())]
        return list(dict.fromkeys(colours))

    def _choose(self, word: str, number: int) -> Tile:
        meanings = [self._on_rack(tile_of(colour, number)) for colour in self._colours(word)]
        held = [tile for tile in meanings if tile in self.rack]
        if word == "b" and held and "en" in self.languages and tile_of(_K, number) in self.rack:
            held.append(tile_of(_K, number))  # Blue or black?
        if len(held) > 1:
            raise Ambiguous(tuple(held))
        return (held or meanings)[0]

    def _on_rack(self, face: Tile) -> Tile:
        """The okey's face, spelt out, means a false joker to someone who holds one."""
        if face != self.okey or FALSE_JOKER not in self.rack:
            return face
        if face in self.rack:
            raise Ambiguous((FALSE_JOKER, face))
        return tile_for(face, face)


def _check_length(text: str) -> None:
    if len(text) > LONGEST:
        raise TooLong(text)


def _word_with(token: str, text: str) -> str:
    """The word that a token came from, as it was typed."""
    words = [word for word in text.split() if token in _TOKEN.findall(fold(word))]
    return next((word for word in words if fold(word) == token), words[0] if words else text)
