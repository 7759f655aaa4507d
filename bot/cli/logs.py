"""The log's format. Nothing that could be used to act as the bot gets into it."""

import logging

import discord

from bot.chat.messages.faults import describe, without_tokens
from bot.config import Config
from data.engine.location import PostgresUrl


def _chain(error: BaseException | None) -> list[BaseException]:
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


class _Redacting(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = without_tokens(super().format(record))
        for error in _chain(record.exc_info[1] if record.exc_info else None):
            if isinstance(error, discord.HTTPException):  # A traceback ends in its text, which may quote a rack.
                line = line.replace(str(error), describe(error))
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
