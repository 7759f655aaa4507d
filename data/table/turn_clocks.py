"""How much of each table's present wait is used up. It is a duration, so no change of the wall's clock spoils it."""

from collections.abc import Iterable
from typing import NamedTuple

from data.engine.database import Database


class UsedTime(NamedTuple):
    table: int
    since: float
    """The table's `since`, which tells one wait from the next."""
    seconds: float


class StoredTurnClocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self) -> dict[tuple[int, float], float]:
        """The seconds, by table and `since`."""
        rows = await self._database.read.all(
            f"""SELECT id, since, seconds FROM tables JOIN turn_clocks ON table_id = id
                WHERE live AND {self._database.shard_set.sql()}"""
        )
        return {(table, since): seconds for table, since, seconds in rows}

    async def save(self, used: Iterable[UsedTime]) -> None:
        async with self._database.transaction(incidental=True) as tx:
            tx.queue_many(
                """INSERT INTO turn_clocks SELECT id, ?2, ?3 FROM tables WHERE id = ?1 AND stage != 'closed'
                   ON CONFLICT (table_id) DO UPDATE SET since = excluded.since, seconds = excluded.seconds""",
                used,
            )
