"""Database files that appear whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def draft_beside(target: Path, prefix: str = ".okey-") -> Iterator[Path]:
    """A new file under a name that nothing else has. Only its owner may read it, since it will hold live racks."""
    descriptor, name = tempfile.mkstemp(".partial", prefix, target.parent)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):
            with suppress(OSError):
                os.unlink(name + suffix)


def publish(draft: Path, target: Path) -> None:
    """Give a draft its name. Raises FileExistsError if that is taken."""
    try:
        os.link(draft, target)
    except OSError:  # FAT and some network drives have no links.
        if os.path.lexists(target):
            raise FileExistsError(target) from None
        draft.rename(target)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
