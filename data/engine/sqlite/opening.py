"""What a start does to the database file before it connects."""

import logging
from pathlib import Path

from data.engine.sqlite.drafts import draft_beside
from data.engine.sqlite.schema import migrate, migrations, version_of
from data.engine.sqlite.soundness import check, reading

log = logging.getLogger(__name__)


CHECKED_AT_ONCE = 16 * 2**20
"""Bytes. Checking a larger file would hold up the start."""


def passed_mark(path: Path) -> Path:
    """This empty file exists while the database's last check stands."""
    return Path(f"{path}.sound")


def prepare(path: Path) -> bool:
    """Create the file, or check and migrate it. The caller has claimed it.

    Returns False if the check is left to the caller: for a large file that passed its last one, and needs no migration.
    """
    if not path.exists():
        _create(path.resolve())
    with reading(path) as connection:
        is_large = path.stat().st_size > CHECKED_AT_ONCE
        if is_large and passed_mark(path).exists() and version_of(connection, path) == len(migrations()):
            return False
        check(connection, path)
    migrate(path)
    if is_large:
        passed_mark(path).touch()
    return True


def _create(path: Path) -> None:
    """It appears whole, so that an empty file is never one that a killed start left behind."""
    with draft_beside(path) as draft:
        migrate(draft)
        # SQLite would replay a deleted database's log into the new one.
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        draft.rename(path)
    log.info("There was no database at %s, so a new one was made", path)
