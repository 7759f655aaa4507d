"""Where the database is: in a SQLite file, or on a PostgreSQL server."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic_core import MultiHostUrl

_FORM = "postgresql://USER:PASSWORD@HOST:5432/DATABASE"
_MALFORMED = (
    f"the URL cannot be read; write {_FORM}?NAME=VALUE&NAME=VALUE, with no placeholder left in it. In the user or "
    "password, write @ as %40, # as %23, % as %25, / as %2F, ? as %3F, [ as %5B, ] as %5D and a space as %20"
)
_OF_A_SERVER = re.compile(
    r"://|\bpostgres(ql)?(\+\w+)?(:|//)|^(?![a-z]:[/\\]).*:.*@|(^|[\s;?&])(password|pwd|host|dbname)\s*=", re.I | re.S
)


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
    if not text.lower().startswith(("postgresql://", "postgres://")):
        raise ValueError(f"write the path of a SQLite file, or a URL that begins exactly as {_FORM} does")
    try:
        # asyncpg splits a URL with these two calls. It reads the hosts only as it connects, so pydantic checks those.
        parts = urlsplit(text)
        parse_qsl(parts.query, strict_parsing=True)
        user, _, hosts = parts.netloc.rpartition("@")
        MultiHostUrl(f"postgresql://{hosts}/")
    except ValueError:
        raise ValueError(_MALFORMED) from None
    # A password that was not escaped spills into the parts that messages show.
    if "@" in user + parts.path + parts.query or "=" in parts.path or re.search(r"[#\s]|\$\{|<\w+>", text):
        raise ValueError(_MALFORMED)
    return PostgresUrl(text)
