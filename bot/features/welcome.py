"""The welcome. Its **Set up** belongs to the settings."""

from bot.chat import welcome
from bot.chat.welcome.welcomes import Welcomes
from bot.features.parts import Parts


def register(parts: Parts) -> None:
    welcomes = Welcomes(parts.chat)
    parts.client.add_listener(welcomes.greet, "on_guild_join")
    parts.client.add_listener(welcomes.greet, "on_guild_available")
    parts.check_shows(welcome)
