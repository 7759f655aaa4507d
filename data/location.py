"""Where the database is: in a SQLite file, or on a PostgreSQL server."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

SCHEMES = ("postgresql://", "postgres://")
_FORM = "postgresql://USER:PASSWORD@HOST:5432/DATABASE"
_ESCAPES = "in the user or password, write @ as %40, # as %23, % as %25, / as %2F, ? as %3F and a space as %20"
_OF_A_SERVER = re.compile(
    r"://|\bpostgres(ql)?(\+\w+)?(:|//)|^(?![a-z]:[/\\]).*:.*@|(^|[\s;?&])(password|pwd|host|dbname)\s*=", re.I | re.S
)
_HOST = re.compile(r"(?:\[[0-9a-fA-F:.]+(?:%\w+)?\]|[\w.%-]*)(?::([0-9]{1,5}))?")


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    """It prints without its user, password and options, so it is safe in a message."""

    secret: str

    def __repr__(self) -> str:
        parts = urlsplit(self.secret)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"

    @property
    def passwords(self) -> list[str]:
        """In every spelling that a library's error might quote."""
        parts = urlsplit(self.secret)
        written = [parts.password or "", *re.findall(r"(?i)(?:^|&)\w*password=([^&]*)", parts.query)]
        read = [value for name, value in parse_qsl(parts.query) if name.lower().endswith("password")]
        return [text for text in {*written, *map(unquote, written), *read} if text]

    @property
    def without_password(self) -> str:
        """For a command that the host can paste."""
        parts = urlsplit(self.secret)
        user = f"{parts.username}@" if parts.username else ""
        options = "&".join(option for option in parts.query.split("&") if "password" not in unquote(option).lower())
        return f"postgresql://{user}{parts.netloc.rpartition('@')[2]}{parts.path}{options and '?'}{options}"

    def hidden_in(self, text: str) -> str:
        for password in sorted(self.passwords, key=len, reverse=True):
            text = text.replace(password, "[password]")
        return text


Location = Path | PostgresUrl


def names_a_server(text: str) -> bool:
    """Whether it is meant as a server's address, however badly written. It may then hold a password."""
    if re.match(r"(?i)(file|sqlite3?)(\+\w+)?:", text) or os.path.isfile(os.path.expanduser(text)):
        return False
    return bool(_OF_A_SERVER.search(text))


def postgres_url(text: str) -> PostgresUrl:
    """Raises ValueError, which quotes no part of the text: in a malformed URL, any part may be the password."""
    if fault := _fault_in_scheme(text) or _fault_after_scheme(text):
        raise ValueError(fault)
    return PostgresUrl(text)


def _fault_in_scheme(text: str) -> str | None:
    if text.lower().startswith(SCHEMES):
        return None
    if re.match(r"(?i)postgres(ql)?\+\w+://", text):
        return "the URL names a driver; take away the + and that name, so that it begins with postgresql://"
    if re.match(r"(?i)(?!postg)[a-z][a-z0-9+.-]*://", text):
        return f"this is a URL, but not PostgreSQL's; write the path of a SQLite file, or {_FORM}"
    return f"a server's address must begin with postgresql://, with both slashes; write {_FORM}"


def _fault_after_scheme(text: str) -> str | None:
    authority, *_ = re.split(r"[/?]", text.partition("://")[2])
    user, at, hosts = authority.rpartition("@")
    if re.search(r"\s", text) or not text.isprintable():
        return f"the URL has a space or a line break in it; {_ESCAPES}"
    if re.search(r"\$\{\w+\}|<\w+>|\[YOUR", text):
        return "the URL has a variable or a placeholder in it; write the value itself"
    if text.count("@") > len(at) or "#" in text:
        return f"the URL has an @, #, / or ? out of place; {_ESCAPES}"
    if re.search(r"%(?![0-9a-fA-F]{2})|%00", text) or "\ufffd" in unquote(text):
        return f"the URL has a % that begins no escape; {_ESCAPES}"
    if "[" in user or "]" in user:
        return "in the user or password, write [ as %5B and ] as %5D"
    for host in hosts.split(","):
        found = _HOST.fullmatch(host)
        if not found or not 0 < int(found[1] or 5432) < 65536 or (hosts and not host):
            return f"the URL's host or port is missing or not valid; write {_FORM}"
    try:
        parts = urlsplit(text)
        parse_qsl(parts.query, strict_parsing=True)
    except ValueError:
        return f"the URL cannot be read; write {_FORM}, and any options as ?NAME=VALUE&NAME=VALUE"
    if re.search(r"[/:;,&=]", parts.path[1:]):
        return "the URL must end in the database's name, and any options follow a ?, as in /okey?sslmode=require"
    return None
