"""A folder with one copy of a database for each of the last few days."""

import logging
from datetime import date
from pathlib import Path
from threading import Event

from data.backup import back_up
from data.errors import CannotOpen
from data.soundness import Damaged, examine

log = logging.getLogger(__name__)

_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
ANY_MARK = "[0-9a-f]" * 8


def copies_in(folder: Path, mark: str = ANY_MARK) -> list[Path]:
    """Newest first."""
    found = folder.glob(f"okey-{_ANY_DAY}-{mark}.sqlite3")
    return sorted((path for path in found if path.is_file() and not path.is_symlink()), reverse=True)


class DailyCopies:
    def __init__(self, source: Path, folder: Path, kept: int, mark: str, stop: Event) -> None:
        """`mark` is in the name of each copy, and is this database's alone.

        So no other file is ever deleted, and a bot that starts on a new database cannot push out the old one's copies.
        """
        self._source, self._folder, self._kept, self._mark, self._stop = source, folder, kept, mark, stop

    def make(self, day: date) -> None:
        """See that the day has a sound copy, and only then delete old ones. Raises CannotOpen."""
        target, drafts = self._folder / f"okey-{day}-{self._mark}.sqlite3", f".okey-{self._mark}-"
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            for left_by_a_kill in self._folder.glob(f"{drafts}*.partial*"):
                left_by_a_kill.unlink()
            if target.exists() and not self._is_sound(target):
                examine(self._source, self._stop)  # A damaged copy is still better than none.
                target.unlink()
            if not target.exists():
                back_up(self._source, target, self._stop, drafts)
                log.info("Backed up to %s", target)
            self._prune(target)
        except OSError as error:
            raise CannotOpen(f"Cannot write in {self._folder}: {error.strerror}. Check OKEY_BACKUP_DIR.") from None

    def _is_sound(self, copy: Path) -> bool:
        try:
            examine(copy, self._stop)
        except Damaged:
            log.warning("the backup %s is damaged, and does not count among those kept", copy)
            return False
        return True

    def _prune(self, newest: Path) -> None:
        others = [copy for copy in copies_in(self._folder, self._mark) if copy != newest]
        # One dated after today was made before the clock was set back, so it is older than it looks.
        others.sort(key=lambda copy: copy > newest)
        wanted = self._kept - 1
        if len(others) <= wanted:
            return
        for copy in others:
            if not wanted:
                copy.unlink()
            elif self._is_sound(copy):
                wanted -= 1
