"""The application: Okey on Discord."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.app import OkeyBot
    from bot.config import Config

__all__ = ["create_bot"]


def create_bot(config: "Config | None" = None) -> "OkeyBot":
    """The bot, not yet connected, with its settings from the environment or `.env`."""
    # Imported here, so that `okey check` does not wait for discord.py to load.
    from bot.app import OkeyBot
    from bot.config import load_config

    return OkeyBot(config or load_config())
