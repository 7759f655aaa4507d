"""Reading the names and values of options as people type them, in any of our languages."""

import re
from functools import cache
from typing import Any

from babel import Locale

from bot.text import words
from bot.text.i18n import LANGUAGES, N_, Translator, translator
from bot.text.options import OPTIONS, Option, all_options, preset_name, preset_word
from bot.text.parsing.zones import read_zone, zones_like
from bot.text.user_error import UserError
from data.settings.settings import ServerSettings
from okey.games import GAMES, PRESETS

_YES = words.fold("true yes y on 1 enable enabled evet açık var ja an aan ein oui vrai はい オン").split()
_NO = words.fold("false no n off 0 disable disabled hayır kapalı yok nein aus nee uit non faux いいえ オフ").split()
_ALL = words.fold("all any every everywhere hepsi tümü tüm bütün alle alles tous tout toutes すべて 全て 全部").split()
_NONE = words.fold(
    "none nothing nobody no off clear - yok hiçbiri hiç hayır kapalı keine kein keiner nein aus geen nee uit "
    "aucun aucune non なし 無し オフ"
).split()
_UNLIMITED = words.fold(
    "unlimited no_limit no_cap infinite ∞ sınırsız limitsiz unbegrenzt onbeperkt illimité illimitée sans_limite "
    "無制限 制限なし"
).split()
_HANDS = re.compile(r"(\d+)\s*(?:hands?|el|runden?|rondes?|manches?|局)?")
_BETWEEN = words.fold(", ; 、 + & / and ve und en et").split()
_UNITS = {
    **dict.fromkeys(
        words.fold("s sec secs second seconds sn saniye sekunde sekunden seconde seconden secondes 秒").split(), 1
    ),
    **dict.fromkeys(words.fold("m min mins minute minutes dk dakika minuten minuut 分").split(), 60),
    **dict.fromkeys(words.fold("h hr hour hours sa saat std stunde stunden uur uren heure heures 時間").split(), 3600),
    **dict.fromkeys(words.fold("d day days gün tag tage dag dagen jour jours 日").split(), 86400),
}
_DURATION = re.compile(r"(\d{1,7}(?:[.,]\d{1,2}(?!\d))?)\s*([^\W\d]*)\s*")
_SYNONYMS: dict[object, list[str]] = {
    True: _YES,
    False: _NO,
    "week": words.fold("weekly haftalık hafta wöchentlich woche wekelijks hebdomadaire semaine 毎週 週").split(),
    "month": words.fold("monthly aylık ay monatlich monat maandelijks maand mensuel mensuelle mois 月").split(),
    "manual": words.fold("manually elle manuel manuell handmatig manuelle 手動").split(),
    "practice": words.fold("alıştırma antrenman übung oefenen oefening entraînement 練習").split(),
    "always": words.fold("daima hep 常に いつも").split(),
    "never": words.fold("asla hiç niemals なし").split(),
    "hands": words.fold("el eller runden rondes manches 局数").split(),
    "auto": words.fold("automatic discord otomatik automatisch automatique 自動").split(),
}
_USUAL: dict[str, tuple[Any, ...]] = {
    "duration": (30, 60, 120, 300, 3600, 86400),
    "number": (1, 3, 5, 10, 20, 30),
    "channels": ((),),
    "cap": (None, 10, 20, 30, 50, 100),
    "role": (None,),
    "channel": (None,),
    "presets": ((), *((name,) for name in PRESETS)),
}
QUOTES = " `\"'“”„«»「」"


def plain(text: str) -> str:
    """Folded and unquoted, with one sign for whatever parts its words."""
    return re.sub(r"[\s_'’-]+", "_", words.fold(text).strip(QUOTES))


def means_all(text: str) -> bool:
    return plain(text) in _ALL


def means_none(text: str) -> bool:
    return words.fold(text).strip(QUOTES) in _NONE


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+|[,;、+&/]", words.fold(text).replace("color", "colour")))


@cache
def _preset_spellings() -> dict[tuple[str, ...], str]:
    found: dict[tuple[str, ...], str] = {}
    for language in LANGUAGES:
        for name in PRESETS:
            title = preset_name(translator(language), name)
            lead = re.split(r"[:：(（]", title)[0]  # "Hızlı: tek el" is "Hızlı" to anyone who types it.
            for spelling in (name, title, lead):
                found.setdefault(_tokens(spelling), name)
    return found


def read_presets(text: str) -> tuple[str, ...]:
    """A title may hold spaces and commas, so the longest is tried first. Raises ValueError."""
    if means_none(text) or means_all(text):
        return tuple(PRESETS) if means_all(text) else ()
    rest, known, chosen = _tokens(text), _preset_spellings(), set()
    while rest:
        if count := next((count for count in range(min(len(rest), 20), 0, -1) if rest[:count] in known), 0):
            chosen.add(known[rest[:count]])
        elif rest[0] not in _BETWEEN:
            raise ValueError(text)
        rest = rest[count or 1 :]
    if not chosen:
        raise ValueError(text)
    return tuple(name for name in PRESETS if name in chosen)


def _cap(text: str) -> int | None:
    if means_none(text) or plain(text) in _UNLIMITED:
        return None
    return int(found[1] if (found := _HANDS.fullmatch(text)) else text)


@cache
def _spellings(key: str) -> dict[str, Any]:
    """Each way to say each of an option's choices."""
    option = OPTIONS[key]
    found: dict[str, Any] = {}
    for value in option.choices:
        ways = [option.typed(value), *(option.show(translator(language), value) for language in LANGUAGES)]
        if option.kind != "number":
            ways += _SYNONYMS.get(value, ())
        if value in LANGUAGES:
            ways += [Locale(language).languages[value] for language in LANGUAGES]
        found |= dict.fromkeys(map(plain, ways), value)
    return found


def read_switch(text: str) -> bool | None:
    """Yes or no in any of our languages, or its first letter. None for anything else."""
    spellings = {"y": True, "e": True, "j": True, "o": True, "n": False, "h": False} | _spellings("guests")
    return spellings.get(plain(text))


def _seconds(text: str) -> int:
    parts = _DURATION.findall(text)
    if _DURATION.sub("", text) or not parts or (len(parts) > 1 and not all(unit for _, unit in parts)):
        raise ValueError(text)
    return round(sum(float(amount.replace(",", ".")) * _UNITS[unit or "s"] for amount, unit in parts))


def _read(option: Option, text: str) -> Any:
    match option.kind:
        case "number":
            return int(text)
        case "duration":
            return _seconds(text)
        case "zone":
            return read_zone(text)
        case "presets":
            return read_presets(text)
        case "cap":
            return _cap(text)
        case "role" | "channel" if means_none(text):
            return None
    return _spellings(option.key)[plain(text)]


def read_value(t: Translator, option: Option, text: str) -> Any:
    """Of any option, short of naming a channel or a role. Raises a UserError that says what is allowed."""
    try:
        value = _read(option, words.fold(text.split(" — ")[0]).strip().strip(QUOTES))
        (GAMES[option.game].rules if option.game else ServerSettings).model_validate({option.name: value})
    except (ValueError, KeyError):
        raise option.user_error(t, text) from None
    return value


def values_like(t: Translator, option: Option, typed: str) -> list[Any]:
    if option.kind == "zone":
        return zones_like(typed)
    message = plain(typed)
    meant = [value for spelling, value in _spellings(option.key).items() if spelling.startswith(message)]
    return [
        value
        for value in option.choices or _USUAL[option.kind]
        if value in meant or message in plain(option.typed(value)) or message in plain(option.show(t, value))
    ]


def _as_name(text: str) -> str:
    """A name as it was typed, or as the label of its autocomplete choice."""
    return plain(text.split(" — ")[0]).replace("color", "colour")


def find_preset(t: Translator, text: str) -> str:
    if name := _preset_spellings().get(_tokens(text.split(" — ")[0])):
        return name
    names = ", ".join(f"`{preset_word(t, name)}`" for name in PRESETS)
    raise UserError(
        N_("There is no preset “{text}”. The presets are {names}."), text=words.escape(text, 40), names=names
    )


def find_option(text: str, game: str) -> Option:
    message = _as_name(text)
    for option in all_options(game):
        if message in (option.name, option.key):
            return option
    names = ", ".join(f"`{name}`" for name in dict.fromkeys(option.name for option in all_options(game)))
    raise UserError(
        N_("There is no option “{text}”. The options are {names}."), text=words.escape(text, 40), names=names
    )
