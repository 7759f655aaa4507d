"""A person's settings for the page, which travel both ways."""

from pydantic import BaseModel, ConfigDict

from data.players import Preferences, TileSize
from okey.table.waits import Speed


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    speed: Speed
    keep_sorted: bool
    double_tap: bool
    tile_size: TileSize
    sound: bool


def settings_of(preferences: Preferences) -> Settings:
    return Settings(**preferences.model_dump(include=set(Settings.model_fields)))
