"""What a start does to the database file before it connects."""

import logging
from pathlib import Path

from data.engine.sqlite.drafts import draft_beside
from data.engine.sqlite.schema import migrate
from data.engine.sqlite.soundness import check, reading

log = logging.getLogger(__name__)


def prepare(path: Path) -> None:
    """Create the file, or check and migrate it. The caller has claimed it."""
    if not path.exists():
        _create(path.resolve())
    with reading(path) as connection:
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
