"""The host's settings, from the environment or `.env`."""

import io
import re
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.text.saved_text import decode

_QUOTED = re.compile(r"""[^=]*=\s*["']""")


class BadConfig(Exception):
    """A setting that cannot be used. The message names it, and never quotes a token."""


def data_folder() -> Path:
    return user_data_path("okey-bot", appauthor=False)


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    okey_database: Path = Field(default_factory=lambda: data_folder() / "okey.sqlite3")
    okey_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    okey_shards: int | None = Field(None, ge=1)

    @classmethod
    def settings_customise_sources(cls, settings_cls: type[BaseSettings], *_: Any, **sources: Any) -> Any:
        # `.env` arrives as arguments, and the environment outranks it.
        return sources["env_settings"], sources["init_settings"]

    @field_validator("*", mode="before")
    @classmethod
    def _unquoted(cls, value: object) -> object:
        # Docker's --env-file passes quotes on, and a word processor curls them.
        return value.strip().strip("\"'“”‘’").strip() if isinstance(value, str) else value

    @field_validator("okey_log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("okey_database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("discord_token")
    @classmethod
    def _one_word(cls, secret: SecretStr | None) -> SecretStr | None:
        token = secret.get_secret_value().removeprefix("Bot ") if secret else ""
        if not token.isascii() or not token.isprintable() or " " in token:
            raise ValueError("a token is one word of plain letters, digits and dots; paste it again")
        return SecretStr(token) if token else None


def _read_env_file(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        text = decode(path.read_bytes())
    except UnicodeDecodeError:
        raise BadConfig(f"{path} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadConfig(f"Cannot read {path}: {error.strerror}.") from None
    values = {}
    # Backslashes are doubled inside quotes only to be undone: "C:\new" must not get a line break.
    lines = (line.replace("\\", "\\\\") if _QUOTED.match(line) else line for line in text.split("\n"))
    for line in parse_stream(io.StringIO("\n".join(lines))):
        name = (line.key or "").lower()
        if line.error or (name and line.value is None):
            source = line.original.string
            number = line.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise BadConfig(f"{path}, line {number}: write each setting as NAME=value.")
        if name.startswith("okey_") and name not in Config.model_fields:
            known = ", ".join(map(str.upper, Config.model_fields))
            raise BadConfig(f"{path}: {line.key} is not a setting. The settings are {known}.")
        if name in Config.model_fields and line.value and line.value.strip():
            values[name] = line.value
    return values


def load_config() -> Config:
    try:
        return Config(**_read_env_file(Path(".env")))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadConfig(f"{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}.") from None
