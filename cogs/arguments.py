"""Arguments that several commands share."""

from typing import Literal

from discord.app_commands import Choice, Range

from bot.i18n import LANGUAGES, N_

Number = Range[int, 1, 1_000_000_000]
GameName = Literal["classic", "101"]

LANGUAGE_CHOICES = [Choice(name=name, value=code) for code, name in {"auto": "Discord", **LANGUAGES}.items()]
GAME = N_("Which game's league")
MATCH = N_("The match's number, as in /league history")
HAND = N_("The hand's number in its match")
