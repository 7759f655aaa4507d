"""The daily backup's timing."""

import asyncio
import logging
import secrets
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from threading import Event

from bot.hall.runtime.scheduler import Scheduler
from data.backup.daily_copies import DailyCopies
from data.engine.errors import CannotOpen
from data.engine.sqlite.database import SqliteDatabase
from data.engine.sqlite.soundness import Damaged
from data.store import Store

log = logging.getLogger(__name__)

NOT_FOR_POSTGRES = (
    "OKEY_BACKUP_DIR is for SQLite, so no daily copy is made. "
    "Back PostgreSQL up with pg_dump, as docs/scaling.md shows, and remove the setting."
)
_LOOK_EVERY = 3600.0
"""The wall's clock only names the day, so however it is set, no wait is longer than this."""


class Backups:
    def __init__(self, store: Store, scheduler: Scheduler, folder: Path | None, kept: int) -> None:
        self._store, self._scheduler = store, scheduler
        self._folder, self._kept = folder, kept
        self._stop = Event()
        self._done: date | None = None

    def start(self) -> None:
        if self._folder is None:
            return
        if isinstance(database := self._store.database, SqliteDatabase):
            self._scheduler.every(_LOOK_EVERY, "backup", partial(self._run, database, self._folder)).wake()
        else:
            log.warning(NOT_FOR_POSTGRES)

    def stop(self) -> None:
        self._stop.set()

    async def _run(self, database: SqliteDatabase, folder: Path) -> None:
        try:
            today = datetime.fromtimestamp(self._scheduler.clock.now(), UTC).date()
            if today != self._done:
                copies = DailyCopies(database.path, folder, self._kept, await self._mark(), self._stop)
                await asyncio.to_thread(copies.make, today)
                self._done = today
        except Damaged as damage:
            log.error("%s", damage)
            database.give_up(damage)
        except CannotOpen as error:
            if not self._stop.is_set():
                log.error("the backup failed, and is tried again in an hour: %s", error)

    async def _mark(self) -> str:
        mark = await self._store.recall("backup_mark")
        if mark is None:
            mark = secrets.token_hex(4)
            await self._store.remember("backup_mark", mark)
        return mark
