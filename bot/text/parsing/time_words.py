"""The words for days and times in our languages. Babel has the days of the week and the months."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from babel import Locale

from bot.text.i18n import LANGUAGES
from bot.text.words import fold


class Meaning(NamedTuple):
    kind: str
    value: int = 0


MORNING, MIDDAY, EVENING, NIGHT = range(4)

_SHARED = {
    Meaning("ahead", 0): "today bugün heute vandaag aujourd'hui 今日 本日 きょう",
    Meaning("ahead", 1): "tomorrow tmr tmrw yarın morgen demain 明日 あした あす",
    Meaning("ahead", 2): "übermorgen uebermorgen overmorgen après-demain 明後日 あさって",
    Meaning("ahead", -1): "yesterday dün gestern gisteren hier 昨日",
    Meaning("part", MORNING): "morning sabah sabahı morgens früh vormittag vormittags ochtend ochtends matin 午前 朝",
    Meaning("part", MIDDAY): "pm afternoon öğlen öğle öğleden nachmittag nachmittags mittags middag middags "
    "après-midi 午後 昼",
    Meaning("part", EVENING): "evening akşam akşamı abend abends avond avonds soir 夕方 晩",
    Meaning("part", NIGHT): "night gece gecesi nacht nachts nuit 夜 深夜",
    Meaning("this"): "this bu ce cet cette",
    Meaning("next"): "next coming gelecek önümüzdeki nächsten nächster kommenden volgende aanstaande prochain 次",
    Meaning("next week"): "haftaya 来週",
    Meaning("filler"): "at on the of o'clock saat günü de da te ta um am den uhr om op uur u à le du "
    "h heure heures の に から",
}
_SPELT_OUT = {
    "tonight": "this night",
    "noon": "12:00 pm",
    "midi": "12:00 pm",
    "正午": " 12:00 pm ",
    "midnight": "24:00",
    "gece yarısı": "24:00",
    "mitternacht": "24:00",
    "middernacht": "24:00",
    "minuit": "24:00",
    "öğleden sonra": "pm",
    "heute morgen": "today morning",
    "vanavond": "today evening",
    "vanmiddag": "today pm",
    "morgenavond": "tomorrow evening",
    "morgenmiddag": "tomorrow pm",
    "morgenochtend": "tomorrow morning",
    "'s": "",
    "in the": "",
    "今夜": " this night ",
    "今晩": " this night ",
    "next week": "haftaya",
    "gelecek hafta": "haftaya",
    "önümüzdeki hafta": "haftaya",
    "nächste woche": "haftaya",
    "volgende week": "haftaya",
    "la semaine prochaine": "haftaya",
    "half an hour": "30 min",
    "an hour": "1 hour",
    "yarım saat": "30 min",
    "bir saat": "1 saat",
    "einer halben stunde": "30 min",
    "einer stunde": "1 hour",
    "een half uur": "30 min",
    "een uur": "1 uur",
    "une demi-heure": "30 min",
    "une heure": "1 heure",
    "時間半": "時間30分",
    "時半": "時30分",
}
_UNITS = {
    60: "m min mins minute minutes dk dak dakika dakikaya minuten minuut mn 分",
    3600: "h hr hrs hour hours sa saat saate std stunde stunden u uur heure heures 時間",
    86400: "d day days gün tag tage tagen dag dagen j jour jours 日",
}

SPELT_OUT = {fold(phrase): plain for phrase, plain in _SPELT_OUT.items()}
"""Phrases that stand for plainer ones."""
SECONDS = {fold(word): seconds for seconds, names in _UNITS.items() for word in names.split()}
FROM_NOW = frozenset(fold("in from now sonra içinde over dans 後 後に").split())
TURKISH_HOURS = {
    fold(word): hour
    for hour, word in enumerate(
        ["bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz", "on", "on bir", "on iki"], 1
    )
}
AND = frozenset(["and", "ve", "und", "en", "et"])


def _calendar(language: str) -> Iterator[tuple[str, Meaning]]:
    locale = Locale(language)
    for kind, names in (("weekday", locale.days), ("month", locale.months)):
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                yield from ((name, Meaning(kind, number)) for number, name in names[context][width].items())
    if language == "ja":
        yield from ((f"{name}曜", Meaning("weekday", day)) for day, name in enumerate("月火水木金土日"))
    if language == "en":
        yield from (("tues", Meaning("weekday", 1)), ("thurs", Meaning("weekday", 3)), ("sept", Meaning("month", 9)))


@cache
def _names(language: str) -> dict[str, Meaning]:
    return {fold(name).rstrip("."): meaning for name, meaning in _calendar(language)}


@cache
def _shared() -> dict[str, Meaning]:
    return {fold(word): meaning for meaning, names in _SHARED.items() for word in names.split()}


def meaning_of(word: str, languages: Sequence[str]) -> Meaning | None:
    """In any of our languages. Where they differ (`mar` is March, or mardi), the first of `languages` decides."""
    if word in _shared():
        return _shared()[word]
    for language in languages:
        if language in LANGUAGES and word in _names(language):
            return _names(language)[word]
    meanings = {_names(language)[word] for language in LANGUAGES if word in _names(language)}
    return meanings.pop() if len(meanings) == 1 else None


def meanings_of(word: str, languages: Sequence[str]) -> list[Meaning] | None:
    """Also of words that are written as one: Freitagabend, vrijdagavond, 明日の夜."""
    if meaning := meaning_of(word, languages):
        return [meaning]
    shortest = 4 if word.isascii() else 1
    for cut in range(len(word) - shortest, shortest - 1, -1):
        if meaning := meaning_of(word[:cut], languages):
            others = meanings_of(word[cut:], languages)
            return [meaning, *others] if others else None
    return None
