"""A folder with one copy of a database for each of the last few days."""

import logging
import shutil
from datetime import date
from pathlib import Path
from threading import Event

from data.backup.backup import back_up
from data.engine.errors import CannotOpen
from data.engine.sqlite.soundness import Damaged, examine

log = logging.getLogger(__name__)

_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
ANY_MARK = "[0-9a-f]" * 8
SPARE_BYTES = 20_000_000
"""What a copy must leave free, so that it does not take the last room from the games."""


def default_folder(database: Path) -> Path:
    return database.parent / "backups"


def mark_of(copy: Path) -> str:
    return copy.stem.rpartition("-")[2]


def copies_in(*folders: Path, mark: str = ANY_MARK) -> list[Path]:
    """Newest first."""
    distinct = {folder.resolve(): folder for folder in folders}.values()
    found = (path for folder in distinct for path in folder.glob(f"okey-{_ANY_DAY}-{mark}.sqlite3"))
    copies = (path for path in found if path.is_file() and not path.is_symlink())
    return sorted(copies, key=lambda path: (path.name, path.stat().st_mtime), reverse=True)


class DailyCopies:
    def __init__(self, source: Path, folder: Path, kept: int, mark: str, stop: Event) -> None:
        """`mark` is in the name of each copy, and is this database's alone.

        So no other file is ever deleted, and a bot that starts on a new database cannot push out the old one's copies.
        """
        self._source, self._folder, self._kept, self._mark, self._stop = source, folder, kept, mark, stop

    def make(self, day: date) -> None:
        """See that the day has a sound copy, and only then delete old ones.

        Raises Damaged if the database is. Raises CannotOpen if the folder will not take the copy, which is then made
        beside the database, where the bot can always write.
        """
        try:
            self._make_in(self._folder, day)
        except CannotOpen as error:
            examine(self._source, self._stop)  # A copy that is damaged may be the fault of its own disk.
            fault = (
                f"The copy in {self._folder} came out damaged. Check that disk."
                if isinstance(error, Damaged)
                else error
            )
            if (beside := default_folder(self._source)).resolve() == self._folder.resolve():
                raise CannotOpen(fault) from None
            try:
                self._make_in(beside, day)
            except CannotOpen:
                raise CannotOpen(fault) from None
            raise CannotOpen(f"{fault} Meanwhile, today's copy is in {beside}.") from None

    def _make_in(self, folder: Path, day: date) -> None:
        target, drafts = folder / f"okey-{day}-{self._mark}.sqlite3", f".okey-{self._mark}-"
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            for left_by_a_kill in folder.glob(f"{drafts}*.partial*"):
                left_by_a_kill.unlink()
            if target.exists() and not self._is_sound(target):
                examine(self._source, self._stop)  # A damaged copy is still better than none.
                target.unlink()
            if not target.exists():
                if shutil.disk_usage(folder).free < self._source.stat().st_size + SPARE_BYTES:
                    raise CannotOpen(f"The disk that holds {folder} has no room for another copy. Free some space.")
                back_up(self._source, target, self._stop, drafts)
                log.info("Backed up to %s", target)
            self._prune(target)
        except OSError as error:
            raise CannotOpen(f"Cannot write in {folder}: {error.strerror}. Check OKEY_BACKUP_DIR.") from None

    def _is_sound(self, copy: Path) -> bool:
        try:
            examine(copy, self._stop)
        except Damaged:
            log.warning("the backup %s is damaged, and does not count among those kept", copy)
            return False
        return True

    def _prune(self, newest: Path) -> None:
        copies = copies_in(default_folder(self._source), newest.parent, mark=self._mark)
        others = [copy for copy in copies if copy != newest]
        # One dated after today was made before the clock was set back, so it is older than it looks.
        others.sort(key=lambda copy: copy.name > newest.name)
        wanted = self._kept - 1
        if len(others) <= wanted:
            return
        for copy in others:
            if not wanted:
                copy.unlink()
            elif self._is_sound(copy):
                wanted -= 1
