"""Arguments that several commands share."""

from typing import Literal

from discord.app_commands import Choice, Range, locale_str

from bot.text.games import WORDINGS
from bot.text.i18n import LANGUAGES, N_

Number = Range[int, 1, 1_000_000_000]
GameName = Literal["classic", "101"]

LANGUAGE_CHOICES = [Choice(name=name, value=code) for code, name in {"auto": "Discord", **LANGUAGES}.items()]
PRESET_CHOICES = [
    Choice(name=locale_str(preset.title, is_title=True), value=name)
    for wording in WORDINGS.values()
    for name, preset in wording.presets.items()
]
GAME = N_("Which game's league")
MATCH = N_("The match's number, as in /league history")
HAND = N_("The hand's number in its match")
