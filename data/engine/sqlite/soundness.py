"""Finding out whether a database is whole, without changing it. A bot may be running on it."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from data.engine.errors import CannotOpen
from data.engine.sqlite.schema import read_only, version_of

_LEAST_THAT_SPILLS = 900
"""Bytes. A shorter row always fits on one page."""


class Damaged(CannotOpen):
    """The file itself is at fault, so trying again will not help."""


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damaged(path: Path, detail: object) -> Damaged:
    fault = str(detail).splitlines()[-1]
    return Damaged(
        f"{path} is damaged, or is no database ({fault}). Restore a backup with `okey restore`, or check OKEY_DATABASE."
    )


def _empty(path: Path) -> Damaged:
    return Damaged(
        f"{path} is empty. Restore a backup with `okey restore`, or delete the file to start again with no data."
    )


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a database of ours. Raises CannotOpen, also for what goes wrong inside the block."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        raise CannotOpen(f"There is no database at {path}. Check OKEY_DATABASE.") from None
    except OSError as error:
        raise CannotOpen(f"Cannot read {path}: {error.strerror}. Check OKEY_DATABASE.") from None
    if not stat.S_ISREG(found.st_mode):
        raise CannotOpen(f"{path} is not a file. Point OKEY_DATABASE at one, such as okey.sqlite3 inside a folder.")
    # Before SQLite sees it, which would delete the write-ahead log of an empty file.
    if not found.st_size:
        raise _empty(path)
    try:
        with closing(read_only(path)) as connection:
            if not version_of(connection, path):
                raise _empty(path)
            yield connection
    except UnicodeDecodeError:
        raise damaged(path, "its schema is not text") from None
    except sqlite3.Error as error:
        if is_damage(error):
            raise damaged(path, error) from None
        raise CannotOpen(f"Cannot read {path}: {error}. Check OKEY_DATABASE, and what else has it open.") from None


def check(connection: sqlite3.Connection, path: Path, stop: Event | None = None) -> None:
    """Read every page, and compare every index with its table. `path` is the name to blame."""
    if stop:
        connection.set_progress_handler(stop.is_set, 100_000)
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, verdict)
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if _has_lost_a_tail(connection, table):
            raise damaged(path, f"a row of {table} has lost its end")


def _has_lost_a_tail(connection: sqlite3.Connection, table: str) -> bool:
    """SQLite's own check misses a zeroed page that held the end of a long row: zero is how it marks a last page."""
    columns = connection.execute("SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'", (table,))
    texts = [f"CAST({quoted(name)} AS BLOB)" for (name,) in columns]
    if not texts:
        return False
    size = " + ".join(f"coalesce(length({text}), 0)" for text in texts)
    zeroed = " OR ".join(f"substr({text}, -8) = zeroblob(8)" for text in texts)
    query = f"SELECT 1 FROM {quoted(table)} WHERE {size} > {_LEAST_THAT_SPILLS} AND ({zeroed})"
    return connection.execute(query).fetchone() is not None


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def examine(path: Path, stop: Event | None = None) -> dict[str, int]:
    """Check all of a database, and count its tables by stage. Raises CannotOpen, also once `stop` is set."""
    with reading(path) as connection:
        check(connection, path, stop)
        return dict(connection.execute("SELECT stage, count(*) FROM tables WHERE channel_id != 0 GROUP BY stage"))
