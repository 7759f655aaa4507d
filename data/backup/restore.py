"""Putting a backup in the database's place. Nothing is deleted."""

import os
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from data.backup.backup import back_up
from data.engine.errors import CannotOpen
from data.engine.sqlite.drafts import draft_beside, publish
from data.engine.sqlite.soundness import examine

_COMPANIONS = ("-wal", "-shm", "-journal")


def _name_to_keep(database: Path) -> Path:
    stamp = f"{datetime.now(UTC):%Y-%m-%d}"
    names = (database.with_name(f"{database.stem}-before-restore-{stamp}-{n}{database.suffix}") for n in count(1))
    return next(name for name in names if not any(os.path.lexists(f"{name}{end}") for end in ("", *_COMPANIONS)))


def _set_aside(database: Path) -> Path | None:
    """With its write-ahead log, which holds its last moves, and which SQLite would replay into the backup."""
    kept = _name_to_keep(database)
    if was_there := database.exists():
        publish(database, kept)  # It keeps both names, so a kill at this point leaves the bot a database.
    for end in _COMPANIONS:
        if (companion := Path(f"{database}{end}")).exists():
            companion.rename(f"{kept}{end}")
    return kept if was_there else None


def _give_to_the_bot(*files: Path) -> None:
    """Root's files would be closed to the bot, which runs as the folder's owner."""
    if os.name == "posix" and os.geteuid() == 0:
        for file in filter(Path.exists, files):
            folder = file.parent.stat()
            os.chown(file, folder.st_uid, folder.st_gid, follow_symlinks=False)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the earlier database now is, if there was one. Raises CannotOpen."""
    lock, database = Path(f"{database}.lock"), database.resolve()
    if backup.resolve() == database:
        raise CannotOpen(f"{backup} is the database itself. Name a backup of it.")
    if database.is_dir():
        raise CannotOpen(f"{database} is not a file. Check OKEY_DATABASE.")
    try:
        examine(backup)
    except CannotOpen as error:
        raise CannotOpen(f"{str(error).rpartition('. ')[0]}. Nothing was changed. Name another backup.") from None
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock, timeout=0), draft_beside(database) as draft:
            draft.unlink()
            back_up(backup, draft)
            _give_to_the_bot(draft, lock)
            kept = _set_aside(database)
            draft.replace(database)
            return kept
    except Timeout:
        raise CannotOpen(f"A bot is using {database}. Stop it first.") from None
    except OSError as error:
        raise CannotOpen(f"Cannot write {database}: {error.strerror}. Check OKEY_DATABASE.") from None
