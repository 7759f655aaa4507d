"""Reading which season is meant, in any of our languages."""

import re

from bot.text import words
from bot.text.i18n import LANGUAGES, translator
from bot.text.parsing.options import means_all, plain
from data.league.ledger import ALL_TIME

_SEASON = re.compile(words.fold("seasons?|sezon(?:lar)?|saisons?|seizoen(?:en)?|シーズン|[第#.]"))
_CURRENT = (
    "current, this, now, bu, şimdiki, güncel, mevcut, aktuell, aktuelle, diese, dit, huidig, huidige, "
    "cette, actuelle, en cours, 今, 現在, 今季"
)


def _bare(text: str) -> str:
    return plain(_SEASON.sub(" ", words.fold(text)))


def read_season(text: str, latest: int) -> int | None:
    """A season's number or ALL_TIME. None if there is no such season."""
    message, translators = _bare(text), [translator(language) for language in LANGUAGES]
    if means_all(message) or message in ("alltime", *(_bare(t("all time")) for t in translators)):
        return ALL_TIME
    if message in map(_bare, _CURRENT.split(",")):
        return latest
    if message.isdecimal() and len(message) < 9 and int(message) <= latest:
        return int(message) or ALL_TIME
    return None
