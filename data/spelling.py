"""Names as they are really spelt: when two are alike, and where one stands in a text."""

import re
import unicodedata
from functools import lru_cache

_COUNTED = re.compile(r"(\(\d+\))+$")
_JAPANESE = "\u3040-\u30ff\u4e00-\u9fff"
_AFTER_A_VERB = {"i", "you", "he", "she", "it", "we", "they", "be", "not", "the", "a", "an", "this", "that", "someone"}


def _plain(character: str) -> str:
    """Without its accent, as one character."""
    return {"ı": "i", "İ": "I"}.get(character) or unicodedata.normalize("NFKD", character)[0]


@lru_cache(maxsize=16_384)
def likeness(name: str) -> str:
    """The same for names that a reader would take for one. A count in brackets is how we tell those apart."""
    letters = unicodedata.normalize("NFKC", name).casefold().replace("🤖", "").replace("i\u0307", "i")
    return _COUNTED.sub("", "".join(c for c in letters if unicodedata.category(c)[0] not in "CZ"))


def _spellings(name: str) -> set[str]:
    """The ways to write a name that can be told from an ordinary word."""
    plain = "".join(map(_plain, unicodedata.normalize("NFC", name).strip()))
    if sum(map(str.isalpha, plain)) < 2:
        return set()
    found = {plain.title()}
    if not plain.isalpha():
        return found | {plain, plain.lower(), plain.upper()}
    if len(plain) > 3:  # A short word in capitals is as likely to be shouting, or initials.
        found.add(plain.upper())
    return found if plain.islower() else found | {plain}


def _places(name: str, plain_text: str) -> list[range]:
    # Japanese has no spaces, so there a name in another script ends where its script does.
    letter = r"\w" if re.search(f"[{_JAPANESE}]", name) else rf"[^\W{_JAPANESE}]"
    patterns = (rf"(?<!{letter}){re.escape(spelling)}(?!{letter})" for spelling in _spellings(name))
    return [range(*found.span()) for pattern in patterns for found in re.finditer(pattern, plain_text)]


def _is_a_verb(text: str, place: range) -> bool:
    """As in "Can you check" and "Will be fixed": a capital at the start of a sentence says nothing."""
    starts_sentence = text[: place.start].rstrip()[-1:] in ("", ".", "!", "?")
    following = re.match(r" +(\w+)", text[place.stop :])
    return starts_sentence and following is not None and following[1].lower() in _AFTER_A_VERB


def without_person(text: str, name: str, user: int | None, others: list[str]) -> str:
    """A text with "…" for a person's id, and for their name wherever it cannot be another word or another person."""
    composed = unicodedata.normalize("NFC", text)
    plain = "".join(map(_plain, composed))
    gone = {place for place in _places(name, plain) if not _is_a_verb(plain, place)}
    if gone:
        taken = [place for other in others for place in _places(other, plain)]
        gone = {mine for mine in gone if not any(mine[0] in theirs and mine[-1] in theirs for theirs in taken)}
    gone |= {range(*found.span()) for found in re.finditer(rf"<@!?{user}>|(?<!\d){user}(?!\d)", plain)}
    if not gone:
        return text
    starts, covered = {place.start for place in gone}, {at for place in gone for at in place}
    return "".join("…" if at in starts else "" if at in covered else c for at, c in enumerate(composed))
