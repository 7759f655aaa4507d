"""`/okey-admin`, and a server's options."""

from bot.chat import settings
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts


def register(parts: Parts) -> None:
    add_controls(parts.chat, settings)
    parts.check_shows(settings)
    parts.cogs.append("cogs.admin")
