"""How each game is worded. Front ends ask the wording, and never which game it is."""

from typing import Any

from bot.text.games.classic import ClassicWording
from bot.text.games.wording import Wording
from bot.text.games.yuzbir import YuzbirWording

WORDINGS: dict[str, Wording[Any]] = {"classic": ClassicWording(), "101": YuzbirWording()}
