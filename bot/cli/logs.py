"""The log's format. Nothing that could be used to act as the bot gets into it."""

import logging
import re

from bot.config import Config
from data.location import PostgresUrl

_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class _Redacting(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = _IN_URL.sub(r"\1[token]", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "[token]")
        return line


def start_logging(config: Config) -> None:
    handler = logging.StreamHandler()
    secrets = (config.discord_token, config.discord_client_secret)
    passwords = config.okey_database.passwords if isinstance(config.okey_database, PostgresUrl) else []
    handler.setFormatter(_Redacting([secret.get_secret_value() for secret in secrets if secret] + passwords))
    # Only our own loggers follow the setting: at DEBUG, the libraries print whole messages, racks included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for name in ("bot", "data", "cogs"):
        logging.getLogger(name).setLevel(config.okey_log_level)
