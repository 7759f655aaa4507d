"""Looking at a database from outside, while a bot may be running on it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.errors import CannotOpen
from data.schema import read_only, version_of


def back_up(source: Path, target: Path) -> None:
    """Write a consistent copy. The target appears whole or not at all."""
    if not source.is_file():
        raise CannotOpen(f"There is no database at {source}. Check OKEY_DATABASE.")
    if target.exists():
        raise CannotOpen(f"{target} already exists. Choose a new name, so that nothing is overwritten.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        with closing(read_only(source)) as original, closing(sqlite3.connect(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        if partial.exists():
            partial.unlink()
        raise CannotOpen(f"Cannot copy {source} to {target}: {getattr(error, 'strerror', error)}.") from None


def examine(path: Path) -> dict[str, int]:
    """Check a database without changing it, and count its tables by stage. Raises CannotOpen."""
    try:
        with closing(read_only(path)) as connection:
            if not version_of(connection, path):
                return {}
            if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
            return dict(connection.execute("SELECT stage, count(*) FROM tables GROUP BY stage"))
    except sqlite3.Error as error:
        raise CannotOpen(f"Cannot read {path}: {error}. Restore a backup, or check OKEY_DATABASE.") from None
