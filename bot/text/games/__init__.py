"""How each game looks and is worded. Screens ask the style, and never which game it is."""

from typing import Any

from bot.text.games.classic import ClassicStyle
from bot.text.games.wording import GameStyle
from bot.text.games.yuzbir import YuzbirStyle

STYLES: dict[str, GameStyle[Any]] = {"classic": ClassicStyle(), "101": YuzbirStyle()}
