"""Names as they are really spelt: when two are alike, and where one stands in a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

_COUNTED = re.compile(r"(\(\d+\))+$")
_UNSPACED = "\u0e00-\u0e7f\u1100-\u11ff\u3040-\u30ff\u4e00-\u9fff"
"""Scripts in which a word runs into the next, or into its particles."""
_WORD = re.compile(f"[{_UNSPACED}]|[^ {_UNSPACED}]+")
_NEVER_BEGINS_A_WORD = set("んンーっッゃゅょャュョ")
_ENDING = re.compile("(n?[iu]n|y?[aeiu]|[dt][ae]n?|y?l[ae]|s)")
"""Turkish cases and the genitive s, which people often write without their apostrophe."""
_WITHOUT_A_MARK = str.maketrans("ıøłđ", "iold")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}), str.maketrans({"ş": "sh", "ç": "ch"})
_MOST_WORDS = 32


@lru_cache(maxsize=16_384)
def likeness(name: str) -> str:
    """The same for names that a reader would take for one. A count in brackets is how we tell those apart."""
    letters = unicodedata.normalize("NFKC", name).casefold().replace("🤖", "")
    letters = letters.replace("ı", "i").replace("i\u0307", "i")  # Turkish and English pair the four i's differently.
    return _COUNTED.sub("", "".join(c for c in letters if unicodedata.category(c)[0] not in "CZ"))


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    """In lower case without its accent. Nothing for a mark or what is invisible, and a space for any other sign."""
    kind = unicodedata.category(character)
    if kind[0] == "M" or kind == "Cf":
        return ""
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_WITHOUT_A_MARK)
    return "".join(filter(str.isalnum, parts)) or " "


def _letters(text: str) -> str:
    return "".join(map(_plain, text)).replace(" ", "")


class _Word(NamedTuple):
    letters: str
    start: int
    stop: int


def _words(text: str) -> list[_Word]:
    origins = [at for at, character in enumerate(text) for _ in _plain(character)] + [len(text)]
    found = _WORD.finditer("".join(map(_plain, text)))
    return [_Word(word[0], origins[word.start()], origins[word.end()]) for word in found]


def _runs(words: list[_Word], first: int) -> Iterator[tuple[int, str]]:
    """The words from one on, joined, each time with the index of the last."""
    joined = ""
    for last in range(first, min(len(words), first + _MOST_WORDS)):
        joined += words[last].letters
        yield last, joined


class Eraser:
    """Puts "…" for one person's id and names in texts. Where a name is also an ordinary word, that word goes too."""

    def __init__(self, names: Iterable[str], user: int | None, others: Iterable[str]) -> None:
        self._others = set(map(_letters, others))
        self._whole: dict[str, int] = {}
        """Each spelling, with the most words that it may be written as."""
        self._parts: set[str] = set()
        """These count only with a capital, since a long name is often made of ordinary words."""
        literal = [rf"<@!?{user}>|(?<!\d){user}(?!\d)"]
        for name in names:
            lower = unicodedata.normalize("NFC", name).lower()
            most = len(_words(name)) + sum(map(str.isupper, name[1:]))
            for spelling in map(_letters, (name, *map(lower.translate, _SPELT_OUT))):
                if sum(map(str.isalpha, spelling)) > 1 or re.fullmatch("[\u4e00-\u9fff]", spelling):
                    self._whole[spelling] = max(most, self._whole.get(spelling, 0))
            self._parts.update(re.findall(r"[^\W\d]{3,}", "".join(map(_plain, name))))
            if not _letters(name) and any(unicodedata.category(sign) == "So" for sign in name):
                literal.append(re.escape(name.strip()))
        self._literal = re.compile("|".join(literal))

    def __call__(self, text: str) -> str:
        text, letters = self._literal.sub("…", text), _letters(text)
        if not any(spelling in letters for spelling in (*self._whole, *self._parts)):
            return text
        words, kept, done = _words(text), [], 0
        for first, word in enumerate(words):
            last = self._name_from(words, first, text) if word.start >= done else None
            if last is not None and not self._is_anothers(words, first, last):
                kept += [text[done : word.start], "…"]
                done = words[last].stop
        return "".join(kept) + text[done:]

    def _name_from(self, words: list[_Word], first: int, text: str) -> int | None:
        """The last word of the longest of their names that begins at one."""
        for last, joined in reversed(list(_runs(words, first))):
            follows = text[words[last].stop : words[last].stop + 1]
            if last - first < self._whole.get(joined, 0) and follows not in _NEVER_BEGINS_A_WORD:
                return last
        word = words[first]
        rests = (word.letters[len(part) :] for part in self._parts if word.letters.startswith(part))
        return first if text[word.start].isupper() and any(not r or _ENDING.fullmatch(r) for r in rests) else None

    def _is_anothers(self, words: list[_Word], first: int, last: int) -> bool:
        """Whether these words are another player's name, or lie within one."""
        starts = range(max(0, last - _MOST_WORDS), first + 1)
        return any(end >= last and joined in self._others for start in starts for end, joined in _runs(words, start))
