"""A server's own settings."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator

from okey.games import GAMES, PRESETS
from okey.rules import Rules, option

Language = Literal["auto", "en", "tr", "de", "nl", "fr", "ja"]
Hints = Literal["practice", "always", "never"]
if TYPE_CHECKING:
    Preset = str
else:
    Preset = Literal[tuple(PRESETS)]

MOST_CHANNELS = 25
"""As many as one of Discord's menus can pick."""


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    game: str = "classic"
    rules: dict[str, dict[str, Any]] = {}
    """Each game's options, where they differ from its defaults."""

    turn_seconds: int = option(60, "Time for a turn", ge=15, le=86400, json_schema_extra={"kind": "duration"})
    hints: Hints = option("practice", "Hints are given")
    players_choose: bool = option(True, "A table may pick another preset than the server's")
    guests: bool = option(False, "A table's host may invite someone without Discord")
    table_talk: bool = option(True, "Players may send set phrases and çay")
    league_min_people: int = option(2, "People needed for a league match", ge=2, le=4)
    league_channels: tuple[int, ...] = option(
        (), "Channels in which matches count", max_length=MOST_CHANNELS, json_schema_extra={"kind": "channels"}
    )
    league_presets: tuple[str, ...] = option(
        (), "Further presets whose matches count", json_schema_extra={"kind": "presets"}
    )
    league_pair_hands: int | None = option(
        None,
        "Hands a day in which points move between the same two people",
        ge=1,
        le=1000,
        json_schema_extra={"kind": "cap"},
    )
    league_real_tiles: bool = option(False, "Confirmed score pads count for the league")
    club_public: bool = option(False, "Standings can be read without signing in")
    champion_role: int | None = option(None, "Role for the season's winners", json_schema_extra={"kind": "role"})
    moderator_role: int | None = option(None, "Role whose members moderate", json_schema_extra={"kind": "role"})
    call_role: int | None = option(None, "Role that a call for players mentions", json_schema_extra={"kind": "role"})
    season_length: Literal["manual", "week", "month"] = option("manual", "A new season begins")
    time_zone: str = option("UTC", "Time zone for seasons and the daily rack", json_schema_extra={"kind": "zone"})
    channels: tuple[int, ...] = option(
        (), "Channels that may hold tables", max_length=MOST_CHANNELS, json_schema_extra={"kind": "channels"}
    )
    daily_channel: int | None = option(
        None, "Channel for the daily rack's results", json_schema_extra={"kind": "channel"}
    )
    weekly_channel: int | None = option(None, "Channel for the weekly's results", json_schema_extra={"kind": "channel"})
    weekly_preset: Preset = option("101", "What the weekly plays")
    language: Language = option("auto", "Language of public messages")

    @field_validator("league_min_people", mode="before")
    @classmethod
    def _stored_one_is_two(cls, value: object, info: ValidationInfo) -> object:
        """Stored settings may hold a 1, which has always acted as 2."""
        return 2 if value == 1 and info.mode == "json" else value

    def rules_of(self, game: str) -> Rules:
        return GAMES[game].rules(**self.rules.get(game, {}))

    def with_rules(self, game: str, rules: Rules) -> "ServerSettings":
        return self.with_option("rules", {**self.rules, game: rules.changes()})

    def with_option(self, name: str, value: object) -> "ServerSettings":
        """Checked, as `model_copy` is not."""
        return self.model_validate({**self.model_dump(), name: value})
