"""The welcome. Its **Set up** belongs to the settings."""

from bot.chat import welcome
from bot.chat.welcome.welcomes import Welcomes
from bot.features.parts import Parts


def register(parts: Parts) -> None:
    welcomes = Welcomes(parts.client, parts.chat)
    parts.client.add_listener(welcomes.greet, "on_guild_join")
    parts.on_ready.append(welcomes.catch_up)
    parts.check_shows(welcome)
