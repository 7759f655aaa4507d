"""A checked copy of a database, while a bot may be running on it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

from data.engine.errors import CannotOpen
from data.engine.sqlite.drafts import draft_beside, publish
from data.engine.sqlite.soundness import check, is_damage, reading


def companions(database: Path) -> list[str]:
    """The names that a database needs beside its own."""
    return [os.path.realpath(database) + suffix for suffix in ("-wal", "-shm", "-journal", ".lock")]


def back_up(source: Path, target: Path, stop: Event | None = None, draft_prefix: str = ".okey-") -> None:
    """Write a consistent copy. The target appears whole and sound, or not at all. Raises CannotOpen."""
    taken = CannotOpen(f"{target} already exists. Choose a new name, so that nothing is overwritten.")
    with reading(source) as original:
        if os.path.lexists(target):
            raise taken
        if os.path.realpath(target) in companions(source):
            raise CannotOpen(f"The database needs the name {target} for itself. Choose another.")
        try:
            with draft_beside(target, draft_prefix) as draft:
                with closing(sqlite3.connect(draft)) as copy:
                    original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                    # Pages are copied as they are, so this checks both, and holds up no checkpoint of the original.
                    check(copy, source, stop)
                publish(draft, target)
        except FileExistsError:
            raise taken from None
        except (OSError, sqlite3.Error) as error:
            if is_damage(error):
                raise
            cause = getattr(error, "strerror", error)
            raise CannotOpen(f"Cannot copy {source} to {target}: {cause}. Check the name, and the disk.") from None
