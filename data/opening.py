"""What a start does to the database file before it connects."""

import logging
from pathlib import Path

from data.drafts import draft_beside
from data.schema import migrate, migrations, version_of
from data.soundness import check, reading

log = logging.getLogger(__name__)

CHECKED_AT_ONCE = 16 * 2**20
"""Bytes. The check of a larger file would hold up the start, so it is left until the bot runs."""


def is_large(path: Path) -> bool:
    return path.stat().st_size > CHECKED_AT_ONCE


def prepare(path: Path) -> None:
    """Create the file, or check and migrate it. The caller has claimed it."""
    if not path.exists():
        _create(path.resolve())
    with reading(path) as connection:
        # Whatever its size, a damaged file must not be rewritten by a migration.
        if not is_large(path) or version_of(connection, path) < len(migrations()):
            check(connection, path)
    migrate(path)


def _create(path: Path) -> None:
    """It appears whole, so that an empty file is never one that a killed start left behind."""
    with draft_beside(path) as draft:
        migrate(draft)
        # SQLite would replay a deleted database's log into the new one.
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        draft.rename(path)
    log.info("There was no database at %s, so a new one was made", path)
