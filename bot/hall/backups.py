"""The daily backup's timing."""

import asyncio
import logging
import secrets
from datetime import UTC, date, datetime
from pathlib import Path
from threading import Event

from bot.hall.background import Background
from bot.hall.clock import Alarm, Clock
from data.daily_copies import DailyCopies
from data.errors import CannotOpen, StorageFailed
from data.sqlite import SqliteDatabase
from data.store import Store

log = logging.getLogger(__name__)

NOT_FOR_POSTGRES = (
    "OKEY_BACKUP_DIR is for SQLite, so no daily copy is made. "
    "Back PostgreSQL up with pg_dump, as docs/scaling.md shows, and remove the setting."
)
_LOOK_EVERY = 3600.0
"""The wall's clock only names the day, so however it is set, no wait is longer than this."""


class Backups:
    def __init__(self, store: Store, clock: Clock, background: Background, folder: Path | None, kept: int) -> None:
        self._store, self._clock, self._background = store, clock, background
        self._folder, self._kept = folder, kept
        self._alarm: Alarm | None = None
        self._stop = Event()
        self._done: date | None = None

    def start(self) -> None:
        if self._folder is None:
            return
        if isinstance(database := self._store.database, SqliteDatabase):
            self._background.start(self._run(database.path, self._folder))
        else:
            log.warning(NOT_FOR_POSTGRES)

    def stop(self) -> None:
        self._stop.set()
        if self._alarm:
            self._alarm.cancel()

    async def _run(self, path: Path, folder: Path) -> None:
        try:
            today = datetime.fromtimestamp(self._clock.now(), UTC).date()
            if today != self._done:
                copies = DailyCopies(path, folder, self._kept, await self._mark(), self._stop)
                await asyncio.to_thread(copies.make, today)
                self._done = today
        except StorageFailed as failure:
            log.error("the backup failed, and is tried again in an hour: storage is %s", failure.cause)
        except CannotOpen as error:
            if not self._stop.is_set():
                log.error("the backup failed, and is tried again in an hour: %s", error)
        finally:
            if not self._stop.is_set():
                self._alarm = self._clock.call_later(_LOOK_EVERY, self.start)

    async def _mark(self) -> str:
        mark = await self._store.recall("backup_mark")
        if mark is None:
            mark = secrets.token_hex(4)
            await self._store.remember("backup_mark", mark)
        return mark
