"""The host's settings, from the environment or `.env`."""

import io
import json
import os
import re
import socket
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.networks import is_private, is_public_address
from bot.text.i18n import for_host
from data.backup.daily_copies import default_folder
from data.engine.location import Location, PostgresUrl, names_a_server, postgres_url
from data.engine.shard_set import ShardSet

_MOST_FAULTS = 20
_FEWEST_WORKERS, _MOST_WORKERS = 2, 4
"""By default. Even on one core, a second lets a short search overtake a long one. Four outrun the event loop."""
_QUOTED = re.compile(r"""[^=]*=\s*["']""")
_NOT_A_PATH = re.compile(r"(?i)://|^(file|sqlite3?):|^[=$#<`]|\$\{|%\w+%|\s#|[;,]$|\n|^(none|null|false|no|:memory:)$")


class BadConfig(Exception):
    """A setting that cannot be used. The message names it, and never quotes a token or a secret."""


def data_folder() -> Path:
    return user_data_path("okey-bot", appauthor=False)


def _unquoted(value: str) -> str:
    # Docker's --env-file passes quotes on, and a word processor curls them.
    return value.strip().strip("\"'“”‘’").strip()


def _upper(text: str) -> str:
    # Caps Lock on a Turkish keyboard types İ for i.
    return text.upper().replace("İ", "I")


def read_token(typed: str) -> str:
    """Raises ValueError, which says what was pasted in its place. The Portal shows several such strings."""
    token = _unquoted(re.sub(r"(?i)^bot\s+", "", _unquoted(typed)))
    if re.fullmatch(r"\d{17,20}", token):
        raise ValueError(for_host("this is the application id, not the token; press Reset Token on the Bot page"))
    if re.fullmatch(r"[0-9a-fA-F]{64}", token):
        raise ValueError(for_host("this is the public key, not the token; press Reset Token on the Bot page"))
    if re.fullmatch(r"[\w-]{32}", token, re.ASCII):
        raise ValueError(for_host("this is the client secret, not the token; press Reset Token on the Bot page"))
    if token and not re.fullmatch(r"\w[\w.=+/-]*", token, re.ASCII):
        raise ValueError(for_host("a token is one word of plain letters, digits and dots; paste it from the Bot page"))
    return token


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    discord_client_secret: SecretStr | None = None
    okey_database: Path | PostgresUrl = Field(default_factory=lambda: data_folder() / "okey.sqlite3")
    okey_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    okey_workers: int | None = Field(None, ge=0, le=64)
    okey_shards: int | None = Field(None, ge=1)
    okey_shard_ids: str | None = None
    okey_metrics_listen: str | None = None
    okey_backup_dir: Literal["off"] | Path | None = None
    okey_backups_kept: int = Field(7, ge=1)
    okey_privacy_url: str | None = Field(None, max_length=200)
    okey_terms_url: str | None = Field(None, max_length=200)
    okey_contact: str | None = Field(None, max_length=100)
    okey_web_url: str | None = Field(None, max_length=200)
    okey_web_listen: str = "127.0.0.1:8080"
    okey_web_peer: str | None = None
    okey_web_tunnel: Literal["tailscale", "cloudflared"] | None = None

    @classmethod
    def settings_customise_sources(cls, settings_cls: type[BaseSettings], *_: Any, **sources: Any) -> Any:
        # `.env` arrives as arguments, and the environment outranks it.
        return sources["env_settings"], sources["init_settings"]

    @field_validator("*", mode="before")
    @classmethod
    def _cleaned(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        name, text = info.field_name or "", _unquoted(value)
        if not text:
            return cls.model_fields[name].get_default(call_default_factory=True)
        if name == "okey_database" and names_a_server(text):
            return postgres_url(text)
        if name == "okey_backup_dir" and text.lower() == "off":
            return "off"
        if re.search(r"(?i)(DISCORD|OKEY)_\w+\s*=", text):
            raise ValueError(for_host("another setting is inside its value; give each setting a line of its own"))
        if name in ("okey_database", "okey_backup_dir") and not os.path.exists(os.path.expanduser(text)):
            if _NOT_A_PATH.search(text):
                raise ValueError(
                    for_host("write a plain path on this machine: no URL, variable, placeholder, comment or ;")
                )
            if name == "okey_database" and text.endswith(("/", "\\")):
                raise ValueError(for_host("this must name a file, such as okey.sqlite3 inside a folder"))
        if name == "okey_web_tunnel":
            return _upper(text).lower()
        return _upper(text) if name == "okey_log_level" else text

    @field_validator("okey_database", "okey_backup_dir")
    @classmethod
    def _from_home(cls, path: Location | str | None) -> Location | str | None:
        if not isinstance(path, Path):
            return path
        try:
            os.fsencode(path)
            return path.expanduser()
        except UnicodeEncodeError:
            raise ValueError(
                for_host("this locale cannot spell the path; set PYTHONUTF8=1, or use plain letters")
            ) from None
        except RuntimeError:
            raise ValueError(
                for_host("the home folder after ~ is not known; write ~/ for your own, or the whole path")
            ) from None

    @field_validator("discord_token")
    @classmethod
    def _one_word(cls, secret: SecretStr | None) -> SecretStr | None:
        token = read_token(secret.get_secret_value()) if secret else ""
        return SecretStr(token) if token else None

    @field_validator("okey_web_tunnel")
    @classmethod
    def _one_address(cls, tunnel: str | None, info: ValidationInfo) -> str | None:
        if tunnel and info.data.get("okey_web_url"):
            raise ValueError(for_host("the tunnel gives the address, so remove either this or OKEY_WEB_URL"))
        return tunnel

    @field_validator("discord_client_secret")
    @classmethod
    def _a_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[\w-]+", secret.get_secret_value(), re.ASCII):
            raise ValueError(
                for_host("a client secret is one word without dots, unlike a token; paste it from the OAuth2 page")
            )
        return secret

    @field_validator("okey_privacy_url", "okey_terms_url")
    @classmethod
    def _a_link(cls, url: str | None) -> str | None:
        if url is None:
            return None
        is_whole = re.fullmatch(r'https?://[^\s<>"`|]+', url) and url.isprintable()
        if not is_whole or "." not in (urlsplit(url).hostname or ""):
            raise ValueError(for_host("write one whole link, beginning with https://"))
        return url

    @field_validator("okey_web_url")
    @classmethod
    def _an_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if not re.fullmatch(r"(?i)https?://[^\s<>\"`|?#@/\\]+(/[\w./~-]*)?", url) or not url.isprintable():
            raise ValueError(
                for_host("write the table's public address, such as https://okey.example.org, without ? or #")
            )
        try:
            host, port = URL(url).host or "", URL(url).port
            host.encode("idna")
        except ValueError:
            host, port = "", None
        if not host or not port:
            raise ValueError(
                for_host("the host or the port is not valid; write an address such as https://okey.example.org")
            )
        if host in ("0.0.0.0", "::"):
            raise ValueError(
                for_host("write the address that players' browsers can reach; 0.0.0.0 belongs in OKEY_WEB_LISTEN")
            )
        if URL(url).scheme == "http" and not is_private(host):
            raise ValueError(
                for_host(
                    "plain http:// would give racks and seats to anyone on the way, so it is only for this machine "
                    "or a private network; put HTTPS in front, as docs/hosting.md shows"
                )
            )
        return str(URL(url)).rstrip("/")

    @field_validator("okey_web_listen", "okey_web_peer", "okey_metrics_listen")
    @classmethod
    def _host_and_port(cls, text: str | None) -> str | None:
        if text:
            host_and_port(text)
        return text

    @field_validator("okey_web_peer")
    @classmethod
    def _on_a_private_network(cls, text: str | None) -> str | None:
        if text and is_public_address(host_and_port(text)[0]):
            raise ValueError(
                for_host("sessions pass between processes unencrypted, so write an address on a private network")
            )
        return text

    @field_validator("okey_shard_ids")
    @classmethod
    def _of_the_shards(cls, text: str | None, info: ValidationInfo) -> str | None:
        if text is None:
            return None
        if (shards := info.data.get("okey_shards")) is None:
            raise ValueError(
                for_host("it is a share of OKEY_SHARDS, so set that too, to the same number for every process")
            )
        if len(_shard_ids(text, shards)) < shards and isinstance(info.data.get("okey_database"), Path):
            raise ValueError(
                for_host("only processes on PostgreSQL can divide the shards; set OKEY_DATABASE, or remove this")
            )
        return text

    @property
    def workers(self) -> int:
        if self.okey_workers is not None:
            return self.okey_workers
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return min(max(cores, _FEWEST_WORKERS), _MOST_WORKERS)

    @property
    def serves_pages(self) -> bool:
        return bool(self.okey_web_url or self.okey_web_tunnel)

    @property
    def own_url(self) -> str:
        """Where this machine itself reaches the pages."""
        host, port = host_and_port(self.okey_web_listen)
        return str(URL.build(scheme="http", host={"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port=port))

    @property
    def backup_folder(self) -> Path | None:
        if self.okey_backup_dir is None and isinstance(self.okey_database, Path):
            return default_folder(self.okey_database)
        return self.okey_backup_dir if isinstance(self.okey_backup_dir, Path) else None

    @property
    def peer_address(self) -> str:
        """Where the other processes reach this one's graphical table."""
        host, port = host_and_port(self.okey_web_peer or self.okey_web_listen)
        host = socket.gethostname() if host in ("0.0.0.0", "::") else host
        return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

    @property
    def shard_set(self) -> ShardSet:
        shards = self.okey_shards or 1
        return ShardSet(
            shards, _shard_ids(self.okey_shard_ids, shards) if self.okey_shard_ids else tuple(range(shards))
        )


def _shard_ids(text: str, shards: int) -> tuple[int, ...]:
    ids: set[int] = set()
    for part in re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").split():
        found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part)
        if not found or not int(found[1]) <= int(found[2] or found[1]) < shards:
            raise ValueError(for_host("write shards from 0 to {shards}, such as 0-3 or 0,2", shards=shards - 1))
        ids.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    if not ids:
        raise ValueError(for_host("write shards from 0 to {shards}, such as 0-3 or 0,2", shards=shards - 1))
    return tuple(sorted(ids))


def host_and_port(text: str) -> tuple[str, int]:
    """A bare port, or one after a colon, is on loopback."""
    name = r"(?:[\w-]{1,63}\.)*[\w-]{1,63}"
    found = re.fullmatch(rf"(?:(?:\[([0-9a-fA-F:.]+)\]|({name})?):)?([0-9]{{1,5}})", text, re.ASCII)
    if not found or not 0 < int(found[3]) < 65536:
        raise ValueError(for_host("write an address and a port, such as 127.0.0.1:8080"))
    return found[1] or found[2] or "127.0.0.1", int(found[3])


def read_lines(path: Path) -> list[str]:
    """Of a file as any editor saves it. Raises BadConfig."""
    try:
        raw = path.read_bytes() if path.is_file() else b""
        return list(io.StringIO(raw.decode(json.detect_encoding(raw)), newline=None))
    except UnicodeDecodeError:
        raise BadConfig(for_host("{path} is not UTF-8 or UTF-16 text. Save it as UTF-8.", path=path)) from None
    except OSError as error:
        raise BadConfig(for_host("Cannot read {path}: {reason}.", path=path, reason=error.strerror)) from None


def _read_env_file(path: Path, faults: list[str]) -> dict[str, Any]:
    """Every name that has a value, in lower case. Other programs may keep theirs in the same file."""
    # dotenv reads escapes inside quotes, and "C:\new" must not get a line break.
    text = "".join(line.replace("\\", "\\\\") if _QUOTED.match(line) else line for line in read_lines(path))
    values = {}
    for line in parse_stream(io.StringIO(text)):
        name = _upper(line.key or "").lower()
        if line.error or (name and line.value is None) or names_a_server(name):
            number = line.original.line + line.original.string.rstrip().count("\n")
            faults.append(
                for_host(
                    "{path}, line {number}: write each setting as NAME=value, on a line of its own.",
                    path=path,
                    number=number,
                )
            )
        elif name.startswith("okey_") and name not in Config.model_fields:
            known = ", ".join(map(str.upper, Config.model_fields))
            faults.append(
                for_host(
                    "{path}: {key} is not a setting. The settings are {known}.", path=path, key=line.key, known=known
                )
            )
        elif _unquoted(line.value or ""):
            values[name] = line.value
    return values


def _check_spelling(names: set[str], faults: list[str]) -> None:
    """A name that is nearly ours may be another program's, so it is refused only while ours is not set."""
    for name in sorted(names):
        for meant in get_close_matches(name, Config.model_fields, 1, 0.85):
            if meant not in names and meant not in name:
                faults.append(
                    for_host("{name} is not a setting. Write {meant}.", name=name.upper(), meant=meant.upper())
                )


def load_config(file: Path = Path(".env"), without: str = "", **defaults: Any) -> Config:
    """Raises BadConfig, with a line for every wrong setting."""
    faults: list[str] = []
    written = _read_env_file(file, faults)
    _check_spelling({*written, *(name.lower() for name, value in os.environ.items() if value)}, faults)
    try:
        known = Config.model_fields.keys() - {without}
        config = Config(**{name: value for name, value in (defaults | written).items() if name in known})
    except ValidationError as error:
        faults += [
            f"{str(one['loc'][0]).upper()}: {one['msg'].removeprefix('Value error, ')}." for one in error.errors()
        ]
    if faults:
        raise BadConfig("\n".join(faults[:_MOST_FAULTS]))
    return config
