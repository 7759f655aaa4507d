"""`/okey-mod`."""

from bot.chat import core, moderation
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts


def register(parts: Parts) -> None:
    add_controls(parts.chat, moderation)
    add_controls(parts.chat, core)  # A moderator's note to a person.
    parts.cogs.append("cogs.moderation")
