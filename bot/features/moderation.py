"""`/okey-mod`."""

from bot.chat import core, moderation
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts


def register(parts: Parts) -> None:
    add_controls(parts.chat, moderation)
    add_controls(parts.chat, core)  # A moderator's note to a person.
    parts.check_shows(moderation)
    parts.cogs.append("cogs.moderation")
    parts.forget_me_keeps("bans", why="a ban holds until it ends, without its reason")
    parts.forget_me_keeps("admin_log", why="nameless, and with the name cut out of its texts")
