"""Making a database file ready for this version."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from data.engine.errors import CannotOpen

APPLICATION_ID = int.from_bytes(b"OKEY")


def migrations_in(folder: Traversable) -> dict[int, str]:
    """By the version that each leads to. A migration is a file, or a folder with a file for each feature."""
    return {int(entry.name[:3]): _script(entry) for entry in _entries(folder) if entry.name[:3].isdigit()}


def _entries(folder: Traversable) -> list[Traversable]:
    return sorted(folder.iterdir(), key=lambda entry: entry.name)


def _script(entry: Traversable) -> str:
    parts = _entries(entry) if entry.is_dir() else [entry]
    return "\n".join(part.read_text("utf-8") for part in parts if part.name.endswith(".sql"))


def migrations() -> list[str]:
    return list(migrations_in(files("data") / "migrations").values())


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's version. Raises CannotOpen for a file that this version must leave alone."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if version > len(migrations()):
        raise CannotOpen(f"{path} comes from a newer version of okey-bot. Upgrade, or restore a backup.")
    if application != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise CannotOpen(f"{path} is another program's database. Point OKEY_DATABASE at a different file.")
    return int(version)


def migrate(path: Path) -> None:
    if sqlite3.sqlite_version_info < (3, 35):
        raise CannotOpen(f"This Python has SQLite {sqlite3.sqlite_version}, and Okey needs 3.35 or later. Upgrade it.")
    with closing(sqlite3.connect(path, isolation_level=None, timeout=2)) as connection:
        version = version_of(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(migrations()[version:], version + 1):
            stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID}"
            connection.executescript(f"BEGIN IMMEDIATE; {script}; {stamp}; COMMIT;")
        # A read-only file opens without complaint. Find that out now, not at the first move.
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM facts WHERE name = ''; COMMIT;")
