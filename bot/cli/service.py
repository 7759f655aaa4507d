"""The settings of the manual's systemd unit, for the commands that a host runs from a shell beside it."""

import os
from pathlib import Path

from bot.config import Config, load_config

SETTINGS = Path("/etc/okey.env")
DATABASE = Path("/var/lib/okey/okey.sqlite3")


def is_for_the_service() -> bool:
    """Whether the unit's file is there, and neither `.env` nor the environment names another bot."""
    has_own = os.path.isfile(".env") or os.environ.get("DISCORD_TOKEN") or os.environ.get("OKEY_DATABASE")
    return not has_own and os.path.isfile(SETTINGS)


def load_host_config() -> Config:
    """Raises BadConfig."""
    return load_config(SETTINGS, okey_database=DATABASE) if is_for_the_service() else load_config()
