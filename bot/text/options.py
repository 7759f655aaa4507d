"""The options that admins set, read from their one declaration in the rules and the server settings."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from bot.text import words
from bot.text.complaint import Complaint
from bot.text.i18n import LANGUAGES, N_, Translator
from data.settings import ServerSettings
from okey.games import GAMES, PRESETS
from okey.rules import Rules

_YES = words.fold("true yes y on 1 enable enabled evet açık var ja an aan ein oui vrai はい オン").split()
_NO = words.fold("false no n off 0 disable disabled hayır kapalı yok nein aus nee uit non faux いいえ オフ").split()
_ALL = words.fold("all any every everywhere hepsi tümü alle tous すべて").split()
_UNITS = {
    **dict.fromkeys(words.fold("s sec secs second seconds sn saniye sekunden seconden secondes 秒").split(), 1),
    **dict.fromkeys(words.fold("m min mins minute minutes dk dakika minuten minuut 分").split(), 60),
    **dict.fromkeys(words.fold("h hr hour hours sa saat std stunde stunden uur heure heures 時間").split(), 3600),
    **dict.fromkeys(words.fold("d day days gün tag dag jour 日").split(), 86400),
}
_DURATION = re.compile(r"(\d{1,7}(?:[.,]\d{1,2}(?!\d))?)\s*([^\W\d]*)\s*")
_ALIASES = {"weekly": "week", "monthly": "month", **{words.fold(name): code for code, name in LANGUAGES.items()}}
_ALIASES |= {"turkish": "tr", "german": "de", "dutch": "nl", "french": "fr", "japanese": "ja"}
_CHOICES = {
    "last_standing": N_("when one player is left"),
    "first_out": N_("when anyone reaches zero"),
    "hands": N_("after a fixed number of hands"),
    "practice": N_("at a table with one person"),
    "always": N_("always"),
    "never": N_("never"),
    "manual": N_("when an admin says so"),
    "week": N_("every Monday"),
    "month": N_("every month"),
    "auto": N_("as set in Discord"),
}


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones()) if zone != "localtime"}


def duration_text(t: Translator, seconds: int) -> str:
    if seconds % 3600 == 0:
        return t.plural("{n} hour", "{n} hours", seconds // 3600)
    if seconds % 60 == 0:
        return t.plural("{n} minute", "{n} minutes", seconds // 60)
    return t.plural("{n} second", "{n} seconds", seconds)


@dataclass(frozen=True)
class Option:
    name: str
    game: str | None
    """None for a setting of the server."""
    field: FieldInfo

    @property
    def key(self) -> str:
        return f"{self.game}.{self.name}" if self.game else self.name

    @property
    def kind(self) -> str:
        if isinstance(extra := self.field.json_schema_extra, dict):
            return str(extra["kind"])
        return "switch" if self.field.annotation is bool else "number" if self.field.annotation is int else "choice"

    @property
    def limits(self) -> tuple[int, int]:
        found = {
            name: getattr(rule, name) for rule in self.field.metadata for name in ("ge", "le") if hasattr(rule, name)
        }
        return found["ge"], found["le"]

    @property
    def choices(self) -> tuple[Any, ...]:
        """Every value, if there are few enough for a menu."""
        if self.kind == "number" and self.limits[1] < 10:
            return tuple(range(self.limits[0], self.limits[1] + 1))
        return (
            (True, False) if self.kind == "switch" else get_args(self.field.annotation) if self.kind == "choice" else ()
        )

    def meaning(self, t: Translator) -> str:
        return t(str(self.field.description))

    def value(self, settings: ServerSettings) -> Any:
        return getattr(settings.rules_of(self.game) if self.game else settings, self.name)

    def typed(self, value: Any) -> str:
        """A value as an admin would type it."""
        if self.kind == "channels":
            return " ".join(f"<#{channel}>" for channel in value) or "all"
        return str(value).lower() if self.kind == "switch" else str(value)

    def show(self, t: Translator, value: Any) -> str:
        match self.kind:
            case "switch":
                return t("yes") if value else t("no")
            case "duration":
                return duration_text(t, value)
            case "channels":
                return self.typed(value) if value else t("all")
            case "choice":
                return LANGUAGES.get(value) or t(_CHOICES[value])
        return str(value)

    def line(self, t: Translator, value: Any) -> str:
        return f"{self.meaning(t)}: **{self.show(t, value)}**"

    def allowed(self, t: Translator) -> str:
        match self.kind:
            case "number":
                return t("a whole number from {least} to {most}", least=self.limits[0], most=self.limits[1])
            case "duration":
                least, most = (duration_text(t, limit) for limit in self.limits)
                return t("{least} to {most}, such as 90s or 2m", least=least, most=most)
            case "zone":
                return t("a time zone's name, such as Europe/Istanbul")
            case "channels":
                return t("up to 25 of this server's channels, such as #okey, or all")
        return t.either([self.typed(value) for value in self.choices])

    def suggestions(self, typed: str) -> list[Any]:
        wish = words.fold(typed).strip().replace(" ", "_")
        if self.kind == "zone":
            return [zone for lowered, zone in _zones().items() if (wish or "europe/") in lowered]
        usual = {"duration": (30, 60, 120, 300, 3600, 86400), "number": (1, 3, 5, 10, 20, 30), "channels": ((),)}
        return [value for value in self.choices or usual[self.kind] if wish in self.typed(value)]

    def read(self, t: Translator, text: str) -> Any:
        """A value as people type it. Raises a Complaint that says what is allowed."""
        try:
            value = self._read(words.fold(text).strip().strip("`\"'"))
            (GAMES[self.game].rules if self.game else ServerSettings).model_validate({self.name: value})
        except (ValueError, KeyError, ValidationError):
            raise self.complaint(t, text) from None
        return value

    def complaint(self, t: Translator, text: str) -> Complaint:
        return Complaint(
            N_("“{text}” is not a value for `{option}`, so nothing changed. Allowed: {allowed}."),
            text=words.escape(text, 40),
            option=self.name,
            allowed=self.allowed(t),
        )

    def _read(self, text: str) -> Any:
        match self.kind:
            case "switch":
                return {**dict.fromkeys(_YES, True), **dict.fromkeys(_NO, False)}[text]
            case "number":
                return int(text)
            case "duration":
                parts = _DURATION.findall(text)
                if _DURATION.sub("", text) or not parts or (len(parts) > 1 and not all(unit for _, unit in parts)):
                    raise ValueError(text)
                return round(sum(float(amount.replace(",", ".")) * _UNITS[unit or "s"] for amount, unit in parts))
            case "zone":
                wish = text.replace(" ", "_")
                cities = [zone for lowered, zone in _zones().items() if lowered.endswith(f"/{wish}")]
                return _zones().get(wish) or {zone.split("/")[-1].lower(): zone for zone in cities}[wish]
            case "channels":
                ids = [] if text in _ALL else re.split(r"[\s,;<#>]+", text.strip("<#> "))
                return tuple(dict.fromkeys(map(int, ids)))
        return _ALIASES.get(text) or re.sub(r"[ -]+", "_", text)

    def applied(self, settings: ServerSettings, value: Any) -> ServerSettings:
        if self.game:
            return settings.with_rules(self.game, settings.rules_of(self.game).with_option(self.name, value))
        after = settings.with_option(self.name, value)
        if after.channels and after.league_channels and not set(after.channels) & set(after.league_channels):
            raise Complaint(
                N_(
                    "Then no league channel could hold a table, so nothing changed. `channels` and "
                    "`league_channels` must share a channel, or one must be `all`."
                )
            )
        return after


def _declared(fields: dict[str, FieldInfo], game: str | None) -> list[Option]:
    options = [Option(name, game, field) for name, field in fields.items() if field.description]
    return sorted(options, key=lambda option: option.name in Rules.model_fields)


GAME_OPTIONS = {name: _declared(game.rules.model_fields, name) for name, game in GAMES.items()}
SERVER_OPTIONS = _declared(ServerSettings.model_fields, None)


def all_options(game: str) -> list[Option]:
    """Those of this game first, so that a name which two games share means this one's."""
    others = [option for name, options in GAME_OPTIONS.items() if name != game for option in options]
    return [*GAME_OPTIONS[game], *SERVER_OPTIONS, *others]


def _as_name(text: str) -> str:
    """A name as it was typed, or as the label of its autocomplete choice."""
    return re.sub(r"[ -]+", "_", words.fold(text.split(" — ")[0]).strip()).replace("color", "colour")


def find_preset(text: str) -> str:
    if (name := _as_name(text)) in PRESETS:
        return name
    names = ", ".join(f"`{name}`" for name in PRESETS)
    raise Complaint(
        N_("There is no preset “{text}”. The presets are {names}."), text=words.escape(text, 40), names=names
    )


def find_option(text: str, game: str) -> Option:
    wish = _as_name(text)
    for option in all_options(game):
        if wish in (option.name, option.key):
            return option
    names = ", ".join(f"`{name}`" for name in dict.fromkeys(option.name for option in all_options(game)))
    raise Complaint(
        N_("There is no option “{text}”. The options are {names}."), text=words.escape(text, 40), names=names
    )


def differences(t: Translator, game: str, rules: Rules) -> list[str]:
    """How some rules differ from the game's usual ones, in plain words."""
    changed = rules.unusual()
    return [option.line(t, getattr(rules, option.name)) for option in GAME_OPTIONS[game] if option.name in changed]
