"""The options that admins set, read from their one declaration in the rules and the server settings."""

import re
from dataclasses import dataclass
from typing import Any, get_args

from pydantic.fields import FieldInfo

from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import LANGUAGES, N_, Translator
from bot.text.user_error import UserError
from data.settings.settings import ServerSettings
from data.settings.zones import plain_name
from okey.games import GAMES, PRESETS
from okey.rules import Clash, Rules

NO_TABLE_CHANNEL = N_(
    "No table can be opened: the channels that this server chose for tables were deleted, or cannot hold one. "
    "An admin can choose others with `/okey-admin channels`."
)
NO_LEAGUE_CHANNEL = N_(
    "No new match counts for the league: its channels were deleted, or cannot hold a table. "
    "An admin can choose others with `/okey-admin set league_channels`."
)
_CHOICES = {
    "last_standing": N_("when one player is left"),
    "first_out": N_("when anyone reaches zero"),
    "hands": N_("after a fixed number of hands"),
    "practice": N_("at a table with one person"),
    "always": N_("always"),
    "never": N_("never"),
    "all": N_("for each reason"),
    "once": N_("once at most"),
    "manual": N_("when an admin says so"),
    "week": N_("every Monday"),
    "month": N_("every month"),
    "auto": N_("as set in Discord"),
}

_WHEN_OFF = {"pairs": N_("Seven pairs do not win a hand")}
"""For the switches that are on by default."""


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
        if self.kind == "presets":
            return ", ".join(value) or "none"
        if self.kind == "role":
            return f"<@&{value}>" if value else "none"
        if self.kind == "channel":
            return f"<#{value}>" if value else "none"
        if self.kind == "cap":
            return str(value or "unlimited")
        return str(value).lower() if self.kind == "switch" else str(value)

    def _untyped(self, text: str) -> Any:
        if self.kind == "presets":
            return () if text == "none" else tuple(text.split(", "))
        if self.kind in ("role", "channel", "cap"):
            return int(digits[0]) if (digits := re.search(r"\d+", text)) else None
        return text

    def show(self, t: Translator, value: Any) -> str:
        match self.kind:
            case "switch":
                return t("yes") if value else t("no")
            case "duration":
                return duration_text(t, value)
            case "channels":
                return self.typed(value) if value else t("all")
            case "choice" if self.name == "weekly_preset":
                return preset_name(t, value)
            case "choice":
                return str(value) if str(value).isdecimal() else LANGUAGES.get(value) or t(_CHOICES[value])
            case "zone":
                return plain_name(value)
            case "presets":
                return "; ".join(preset_name(t, name) if name in PRESETS else name for name in value) or t("none")
            case "role" | "channel":
                return self.typed(value) if value else t("none")
            case "cap":
                return str(value or t("unlimited"))
        return str(value)

    def word(self, t: Translator, value: Any) -> str:
        """A value as this reader would type it. In English that is its name, as the manual has it.

        The value may also come as `typed` wrote it, which is how the log keeps it.
        """
        value = self._untyped(value) if isinstance(value, str) else value
        has_names = self.choices or self.kind == "presets"
        return self.typed(value) if t.language == "en" and has_names else self.show(t, value)

    def line(self, t: Translator, value: Any) -> str:
        return f"{self.meaning(t)}: **{self.show(t, value)}**"

    def statement(self, t: Translator, value: Any) -> str:
        """A rule of a game as a player is told it. A switch must differ from its default."""
        if self.kind == "switch":
            return self.meaning(t) if value else t(_WHEN_OFF[self.name])
        if self.name == "hands":
            return t.plural("{n} hand", "{n} hands", value)
        return f"{self.meaning(t)}: {self.show(t, value)}"

    def allowed(self, t: Translator) -> str:
        match self.kind:
            case "number":
                return t("a whole number from {least} to {most}", least=self.limits[0], most=self.limits[1])
            case "duration":
                least, most = (duration_text(t, limit) for limit in self.limits)
                return t("{least} to {most}, such as 90s or 2m", least=least, most=most)
            case "zone":
                return t("a time zone, such as Europe/Istanbul or UTC+3")
            case "channels":
                return t("up to 25 of this server's channels, such as #okey, or all")
            case "channel":
                return t("one of this server's channels, such as #okey, or none")
            case "presets":
                return t("presets, such as {examples}, or none", examples="`cafe, partners`")
            case "role":
                return t("one of this server's roles, or none")
            case "cap":
                fewest, highest = self.limits
                return t("a whole number from {least} to {most}, or unlimited", least=fewest, most=highest)
        if self.name == "weekly_preset":
            return t("a preset, such as {examples}", examples="`101`")
        return t.either([self.word(t, value) for value in self.choices])

    def user_error(self, t: Translator, text: str) -> UserError:
        return UserError(
            N_("“{text}” is not a value for `{option}`, so nothing changed. Allowed: {allowed}."),
            text=words.escape(text, 40),
            option=self.name,
            allowed=self.allowed(t),
        )

    def applied(self, settings: ServerSettings, value: Any) -> ServerSettings:
        if not self.game:
            return settings.with_option(self.name, value)
        try:
            return settings.with_rules(self.game, settings.rules_of(self.game).with_option(self.name, value))
        except Clash as clash:
            raise UserError(
                N_("`{option}` cannot be combined with this value of `{other}`, so nothing changed."),
                option=clash.option,
                other=clash.other,
            ) from None


def _declared(fields: dict[str, FieldInfo], game: str | None) -> list[Option]:
    options = [Option(name, game, field) for name, field in fields.items() if field.description]
    return sorted(options, key=lambda option: option.name in Rules.model_fields)


GAME_OPTIONS = {name: _declared(game.rules.model_fields, name) for name, game in GAMES.items()}
SERVER_OPTIONS = _declared(ServerSettings.model_fields, None)
OPTIONS = {option.key: option for options in (*GAME_OPTIONS.values(), SERVER_OPTIONS) for option in options}


def all_options(game: str) -> list[Option]:
    """Those of this game first, so that a name which two games share means this one's."""
    others = [option for name, options in GAME_OPTIONS.items() if name != game for option in options]
    return [*GAME_OPTIONS[game], *SERVER_OPTIONS, *others]


def preset_name(t: Translator, preset: str) -> str:
    return t(WORDINGS[PRESETS[preset].name].presets[preset].title)


def preset_word(t: Translator, preset: str) -> str:
    """As `Option.word`."""
    return preset if t.language == "en" else preset_name(t, preset)


def differences(t: Translator, game: str, rules: Rules) -> list[str]:
    """How some rules differ from the game's usual ones, in plain words."""
    changed = (option for option in GAME_OPTIONS[game] if option.name in rules.unusual())
    return [option.statement(t, getattr(rules, option.name)) for option in changed]
