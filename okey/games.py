"""The games that can be played, by name."""

from typing import Any

from okey.classic.game import Classic
from okey.game import Game
from okey.rules import Rules
from okey.yuzbir.game import Yuzbir

GAMES: dict[str, Game[Any]] = {game.name: game for game in (Classic(), Yuzbir())}
PRESETS: dict[str, Game[Any]] = {preset: game for game in GAMES.values() for preset in game.presets}


def preset_rules(preset: str) -> Rules:
    game = PRESETS[preset]
    return game.rules(**game.presets[preset])
