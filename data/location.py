"""Where the database is: in a SQLite file, or on a PostgreSQL server."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

SCHEMES = ("postgresql://", "postgres://")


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
        written = [parts.password or "", *parse_qs(parts.query).get("password", ())]
        return [text for text in {*written, *map(unquote, written)} if text]


Location = Path | PostgresUrl
