"""How far each table's channel has been told."""

import logging

from pydantic import TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from data.engine.database import Database
from okey.table.state import CHECKED

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Shown:
    message: int | None = None
    started: bool = False
    ended: bool = False
    results: int = 0
    call: int | None = None
    posts: int = 0
    summoned: int = 0
    spent: tuple[int, ...] = ()
    """Messages that have been superseded, and are yet to be deleted."""


_SHOWN = TypeAdapter(Shown)


class ShownTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self) -> dict[int, Shown]:
        found = {}
        query = f"SELECT id, shown FROM tables WHERE live AND {self._database.shard_set.sql()}"
        for table, stored in await self._database.read.all(query):
            try:
                found[table] = _SHOWN.validate_json(stored)
            except ValidationError:
                log.warning("table=%d has lost track of its messages, and posts them again", table)
        return found

    async def save(self, table: int, shown: Shown, live: bool = True) -> None:
        """A table that is not live has had its end announced, and is not loaded again."""
        async with self._database.transaction() as tx:
            tx.queue(
                "UPDATE tables SET shown = ?, live = ? WHERE id = ?", _SHOWN.dump_json(shown).decode(), live, table
            )
